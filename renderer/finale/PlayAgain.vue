<script setup lang="ts">
import { RotateCcw, Users } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate, sentenceAbout } from '../components/base/names';
import { useTableStore } from '../stores/table';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const store = useTableStore();

/** Those who sat out, and whose seat nobody new has taken. */
const sittingOut = computed(() =>
  snapshot.players.filter((played, seat) => {
    const next = snapshot.seats?.[seat];
    const isUntaken = next?.kind === 'bot' || next?.name === played.name;
    return isUntaken && seat !== snapshot.you.nextSeat && snapshot.game?.seating.includes(seat) === false;
  }),
);

/** How the next game's players differ from this one's. */
const changes = computed(() => [
  ...(snapshot.seats ?? []).flatMap(({ name, kind }, seat) => {
    const played = snapshot.players[seat];
    if (!played || sittingOut.value.includes(played)) return [];
    const names = { name: isolate(name), before: isolate(played.name) };
    if (seat === snapshot.you.nextSeat) return t('result.next.you', names);
    if (kind === 'bot') return played.kind === 'bot' ? [] : t('result.next.bot', names);
    return name === played.name ? [] : t('result.next.other', names);
  }),
  ...sentenceAbout('seating.notInRematch', sittingOut.value),
]);
</script>

<template>
  <BaseButton
    v-if="snapshot.manage?.lobbyWaits"
    variant="primary"
    :icon="Users"
    @click="store.request({ type: 'to-lobby' })"
  >
    {{ t('result.backToSeats') }}
  </BaseButton>
  <template v-else-if="snapshot.you.manages">
    <BaseButton variant="primary" :icon="RotateCcw" @click="store.request({ type: 'rematch' })">
      {{ t('result.playAgain') }}
    </BaseButton>
    <BaseButton :icon="Users" @click="store.request({ type: 'to-lobby' })">{{
      t('result.toLobby')
    }}</BaseButton>
  </template>
  <p v-else class="play-again-note">{{ t('result.hostDecides') }}</p>
  <p v-if="changes.length > 0" class="play-again-note seat-changes" role="status">{{ changes.join(' ') }}</p>
</template>

<style>
.play-again-note {
  color: var(--text-soft);
  text-align: center;
}
</style>

<style scoped>
.cluster > .seat-changes {
  flex: 1 0 100%;
  text-align: center;
}
</style>
