<script setup lang="ts">
import { Armchair, RotateCcw, Users } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate, sentenceAbout } from '../components/base/names';
import StartButton from '../components/StartButton.vue';
import { useTableStore } from '../stores/table';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const store = useTableStore();

const seats = computed(() => snapshot.seats ?? []);
const ownSeat = computed(() => seats.value[snapshot.you.player ?? snapshot.you.nextSeat ?? -1]);
const controller = computed(() => snapshot.table.managers?.find(({ isHost }) => !isHost)?.name);

/** How the next game's players differ from this one's. */
const changes = computed(() => [
  ...seats.value.flatMap(({ name, kind, sitsOut }, seat) => {
    const played = snapshot.players[seat];
    if (!played || sitsOut) return [];
    const names = { name: isolate(name), before: isolate(played.name) };
    if (seat === snapshot.you.nextSeat && !snapshot.you.sharesDevice) return t('result.next.you', names);
    if (kind === 'bot') return played.kind === 'bot' ? [] : t('result.next.bot', names);
    return name === played.name ? [] : t('result.next.other', names);
  }),
  ...sentenceAbout(
    'seating.sitsOutNextGame',
    seats.value.filter(({ sitsOut, kind }) => sitsOut && kind !== 'bot'),
  ),
]);
</script>

<template>
  <BaseButton
    v-if="ownSeat?.sitsOut"
    :variant="snapshot.you.manages ? 'secondary' : 'primary'"
    :icon="Armchair"
    @click="store.request({ type: 'sit-out', player: ownSeat.id, on: false })"
  >
    {{ t('seating.comeBack') }}
  </BaseButton>
  <BaseButton
    v-if="snapshot.manage?.lobbyWaits"
    variant="primary"
    :icon="Users"
    @click="store.request({ type: 'to-lobby' })"
  >
    {{ t('result.backToSeats') }}
  </BaseButton>
  <template v-else-if="snapshot.you.manages">
    <StartButton
      variant="primary"
      :icon="RotateCcw"
      :seats="seats"
      :mode="snapshot.table.mode"
      @start="store.request({ type: 'rematch', sitOut: $event })"
    >
      {{ t('result.playAgain') }}
    </StartButton>
    <BaseButton :icon="Users" @click="store.request({ type: 'to-lobby' })">{{
      t('result.toLobby')
    }}</BaseButton>
  </template>
  <p v-else class="play-again-note">
    {{ controller ? t('seating.canPlayAgain', { name: isolate(controller) }) : t('result.hostDecides') }}
  </p>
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
