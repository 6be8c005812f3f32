<script setup lang="ts">
import { Play, Undo2 } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, TakeBackOffer } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import { isolate } from '../../components/base/names';
import { cardName } from '../../components/cards/card-names';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import { useTableStore } from '../../stores/table';

/** Whoever runs the table goes back through the round, a card at a time. */
const { offer } = defineProps<{
  offer: TakeBackOffer | undefined;
  players: readonly PlayerInfo[];
  isPaused: boolean;
}>();
const emit = defineEmits<{ close: []; done: [] }>();

const { t } = useI18n();
const table = useTableStore();
const doneButton = useTemplateRef('doneButton');

// The button that had the focus goes with the last card.
watch(
  () => offer,
  (now, before) => before && !now && (doneButton.value?.$el as HTMLElement | undefined)?.focus(),
);
</script>

<template>
  <BaseDialog :title="t('takeBack.manage.title')" size="small" @close="emit('close')">
    <div class="stack">
      <p class="soft">{{ t('takeBack.manage.how') }}</p>
      <div class="last-card">
        <template v-if="offer">
          <PlayingCard :card="offer.card" decorative />
          <div class="stack">
            <strong>{{
              t('takeBack.manage.last', { name: isolate(players[offer.seat]?.name ?? '') })
            }}</strong>
            <BaseButton :icon="Undo2" @click="table.request({ type: 'take-back', play: offer.id })">
              {{ t('takeBack.own', { card: cardName(offer.card) }) }}
            </BaseButton>
          </div>
        </template>
        <p v-else>{{ t('takeBack.manage.none') }}</p>
      </div>
    </div>
    <template #actions>
      <BaseButton
        ref="doneButton"
        variant="primary"
        :icon="isPaused ? Play : undefined"
        @click="emit('done')"
      >
        {{ isPaused ? t('app.resume') : t('takeBack.manage.done') }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>

<style scoped>
.last-card {
  display: flex;
  gap: var(--space-3);
  align-items: center;
  min-height: 7rem;
  overflow-wrap: anywhere;
}

.last-card > .stack {
  flex: 1;
  min-width: 0;
}

.playing-card {
  flex: none;
  width: min(4.5rem, 22vw);
}
</style>
