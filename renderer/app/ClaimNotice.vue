<script setup lang="ts">
import { DoorOpen } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { useTableStore } from '../stores/table';
import NoticeBar from './NoticeBar.vue';

/** Asks whoever runs the table about the oldest request for a seat. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const emit = defineEmits<{ letIn: [claim: string] }>();
const { t } = useI18n();
const table = useTableStore();

const question = computed(() => {
  for (const { id, player, name, scorer, loan, beside } of snapshot.manage?.claims ?? []) {
    if (scorer) {
      const detail = t(snapshot.you.isHost ? 'app.claim.scorerRuns' : 'app.claim.scorerReplaces');
      return { id, text: t('app.claim.scorer', { name: isolate(name ?? '') }), detail, isScorer: true };
    }
    if (player === null)
      return { id, text: t('app.claim.latecomer', { name: isolate(name ?? '') }), isLatecomer: true };
    const seat = (snapshot.seats ?? snapshot.players).find((each) => each.id === player);
    if (!seat) continue;
    const device =
      beside === undefined
        ? t('app.seatMove.otherDevice')
        : t('app.seatMove.deviceOf', { name: isolate(beside) });
    const names = { seat: isolate(seat.name), name: isolate(name ?? seat.name), device };
    if (loan)
      return { id, text: t('app.claim.loan', names), detail: t('app.claim.loanEnds', names), isLoan: true };
    const hasGone = snapshot.pad?.round && !snapshot.pad.seating.includes(snapshot.players.indexOf(seat));
    const isPresent = seat.kind === 'human' && !seat.away;
    return {
      id,
      text: name === null ? t('app.claim.returning', names) : t('app.claim.newcomer', names),
      detail: isPresent
        ? t('app.claim.present', names)
        : hasGone
          ? t('app.claim.gone')
          : beside && t('app.claim.beside', names),
    };
  }
  return null;
});

function answer(claim: string, approve: boolean): void {
  void table.request({ type: 'answer-claim', claim, approve });
}
</script>

<template>
  <NoticeBar
    v-if="question"
    :key="question.id"
    :icon="DoorOpen"
    :text="question.text"
    :detail="question.detail"
  >
    <BaseButton @click="answer(question.id, false)">{{ t('app.claim.refuse') }}</BaseButton>
    <BaseButton v-if="question.isLatecomer" variant="primary" @click="emit('letIn', question.id)">
      {{ t('app.claim.letIn') }}
    </BaseButton>
    <BaseButton v-else variant="primary" @click="answer(question.id, true)">{{
      t(
        question.isScorer
          ? 'app.claim.handOver'
          : question.isLoan
            ? 'app.claim.allowLoan'
            : 'app.claim.approve',
      )
    }}</BaseButton>
  </NoticeBar>
</template>
