<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { largestHand, type Arrival, type GameView } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import BaseDialog from '../components/base/BaseDialog.vue';
import { isolate } from '../components/base/names';
import { useTableStore } from '../stores/table';
import ArrivalForm from './ArrivalForm.vue';

/** Whoever runs the table gives someone who has asked to join a place and starting points. */
const { snapshot, game, claim } = defineProps<{
  snapshot: Snapshot;
  game: GameView;
  claim: { readonly id: string; readonly name: string | null };
}>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const table = useTableStore();
const named = computed(() => ({ name: isolate(claim.name ?? '') }));
const nextRound = computed(() => (game.round ? game.round.index + 1 : game.results.length));
const most = computed(() => largestHand(game.rules, game.seating.length + 1));
const shrinks = computed(() => snapshot.plan.slice(nextRound.value).some(({ cards }) => cards > most.value));

async function letIn({ seat, points }: Arrival): Promise<string | null> {
  const answer = { type: 'answer-claim', claim: claim.id, approve: true, seat, points } as const;
  return (await table.request(answer, { quiet: true })).error;
}
</script>

<template>
  <BaseDialog :title="t('seating.letIn.title', named)" @close="emit('close')">
    <div class="stack">
      <p>
        {{ t('seating.letIn.from', { ...named, round: nextRound + 1 }) }}
        <template v-if="shrinks">{{ t('seating.letIn.shrinks', { most }) }}</template>
      </p>
      <ArrivalForm :sheet="game" :players="snapshot.players" is-named :send="letIn" @seated="emit('close')" />
    </div>
  </BaseDialog>
</template>
