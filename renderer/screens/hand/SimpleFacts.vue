<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Suit } from '../../../shared/engine';
import { capitalised, suitName } from '../../components/cards/card-names';
import SuitIcon from '../../components/cards/SuitIcon.vue';

/** What takes the table's place in "Only my cards". */
defineProps<{ trump: Suit | null; led: Suit | null; taken: number; bid: number | null }>();

const { t } = useI18n();
</script>

<template>
  <dl class="simple-facts">
    <div class="paper">
      <dt>{{ t('hand.simple.trump') }}</dt>
      <dd>
        <SuitIcon v-if="trump" :suit="trump" decorative />
        <Ban v-else aria-hidden="true" />
        {{ trump ? capitalised(suitName(trump)) : t('hand.simple.none') }}
      </dd>
    </div>
    <div :class="{ paper: led }">
      <dt>{{ t('hand.simple.led') }}</dt>
      <dd v-if="led"><SuitIcon :suit="led" decorative /> {{ capitalised(suitName(led)) }}</dd>
      <dd v-else><b aria-hidden="true">–</b> {{ t('hand.simple.notYet') }}</dd>
    </div>
    <div :class="{ paper: bid !== null }">
      <dt>{{ t('hand.simple.tricks') }}</dt>
      <dd v-if="bid === null"><b aria-hidden="true">–</b> {{ t('hand.simple.noBid') }}</dd>
      <dd v-else>
        <b>{{ taken }}</b> {{ t('hand.simple.ofBid', { bid }) }}
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.simple-facts {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 6px;
  width: min(100% - 16px, 34em);
  margin: auto;
  padding-bottom: 6px;
  font-size: min(1.25rem, 5.4vw);
  line-height: 1.15;
  text-align: center;
}

div {
  padding: 0.2em 0;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
}

dt {
  color: var(--text-soft);
  font-size: 0.85em;
  font-weight: 600;
}

dd {
  display: grid;
  justify-items: center;
  font-weight: 720;
}

svg,
b {
  width: 1.2em;
  height: 1em;
  font-size: min(2.4em, 6.4vh);
  font-weight: 800;
  line-height: 1;
}

b {
  width: auto;
}

@media (min-width: 540px) and (max-height: 500px) {
  .simple-facts {
    font-size: min(1.25rem, 2.7vw);
  }

  svg,
  b {
    font-size: min(3em, 11vh);
  }
}
</style>
