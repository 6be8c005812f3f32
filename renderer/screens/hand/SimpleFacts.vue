<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { suitOf, type RoundView } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import { capitalised, suitName } from '../../components/cards/card-names';
import SuitIcon from '../../components/cards/SuitIcon.vue';

/** What takes the table's place in "Only my cards". */
const props = defineProps<{ snapshot: Snapshot; round: RoundView }>();

const { t } = useI18n();

const led = computed(() => {
  const { trick, finishedTricks } = props.round;
  const card = props.snapshot.hold === 'trick' ? finishedTricks.at(-1)?.cards[0] : trick[0];
  return card ? suitOf(card) : null;
});
const tricks = computed(() => {
  const you = props.snapshot.you.player ?? 0;
  return { taken: props.round.taken[you] ?? 0, bid: props.round.bids[you] ?? props.round.sealedBid };
});
</script>

<template>
  <dl class="simple-facts">
    <div class="paper">
      <dt>{{ t('hand.simple.trump') }}</dt>
      <dd>
        <SuitIcon v-if="round.trump" :suit="round.trump" decorative />
        <Ban v-else aria-hidden="true" />
        {{ round.trump ? capitalised(suitName(round.trump)) : t('hand.simple.none') }}
      </dd>
    </div>
    <div :class="{ paper: led }">
      <dt>{{ t('hand.simple.led') }}</dt>
      <dd v-if="led"><SuitIcon :suit="led" decorative /> {{ capitalised(suitName(led)) }}</dd>
      <dd v-else><b aria-hidden="true">–</b> {{ t('hand.simple.notYet') }}</dd>
    </div>
    <div :class="{ paper: tricks.bid !== null }">
      <dt>{{ t('hand.simple.tricks') }}</dt>
      <dd v-if="tricks.bid === null"><b aria-hidden="true">–</b> {{ t('hand.simple.noBid') }}</dd>
      <dd v-else>
        <b>{{ tricks.taken }}</b> {{ t('hand.simple.ofBid', { bid: tricks.bid }) }}
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.simple-facts {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--gap);
  align-self: center;
  width: min(100%, 34em);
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
    font-size: 3em;
  }
}
</style>
