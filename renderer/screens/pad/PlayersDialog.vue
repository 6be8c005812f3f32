<script setup lang="ts">
import { ArrowDown, ArrowUp, LogOut } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  at,
  isBetweenRounds,
  padAllows,
  range,
  replaceAt,
  seatedAt,
  seatingWith,
  type Arrival,
  type PadRoundView,
  type PadView,
  type ScorerAction,
} from '../../../shared/engine';
import { nameKey, type PlayerInfo } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import PlayerMark from '../../components/base/PlayerMark.vue';
import SelectField from '../../components/base/SelectField.vue';
import ArrivalForm from '../../seats/ArrivalForm.vue';
import type { PadQueue } from './pad-queue';
import UnsavedNote from './UnsavedNote.vue';

const props = defineProps<{
  players: readonly PlayerInfo[];
  pad: PadView;
  round: PadRoundView;
  queue: PadQueue;
}>();
const emit = defineEmits<{ close: [] }>();
const { t } = useI18n();

const seating = computed(() => props.pad.seating);
const seats = computed(() => seating.value.map((value) => ({ value, label: at(props.players, value).name })));
const gone = computed(() => range(props.players.length).filter((player) => !seating.value.includes(player)));
const isLocked = computed(() => !isBetweenRounds(props.round));

function without(player: number): number[] {
  return seating.value.filter((other) => other !== player);
}

/** The name of someone who has left means them, and they keep their column. */
function returnerNamed(name: string): number | undefined {
  return gone.value.find((player) => nameKey(at(props.players, player).name) === nameKey(name));
}

/** For someone who returns, a starting score other than their total adds a line with the difference. */
async function seatByName(arrival: Arrival & { name: string }): Promise<string | null> {
  const write = (action: ScorerAction): Promise<string | null> => props.queue.write(action, { quiet: true });
  const player = returnerNamed(arrival.name);
  if (player === undefined) return write({ type: 'arrive', ...arrival });
  const points = arrival.points - at(props.pad.totals, player);
  const refusal = await write({ type: 'reseat', seating: seatedAt(seating.value, arrival.seat, player) });
  return refusal || points === 0
    ? refusal
    : write({ type: 'adjust', player, points, note: t('pad.players.backNote') });
}

function allows(next: readonly number[]): boolean {
  return padAllows(props.pad, { type: 'reseat', seating: next });
}

function reseat(next: readonly number[]): void {
  void props.queue.write({ type: 'reseat', seating: next });
}

/** The table is round, so the first and the last are neighbours. */
function move(seat: number, step: number): void {
  const now = seating.value;
  const other = (seat + step + now.length) % now.length;
  reseat(replaceAt(replaceAt(now, seat, at(now, other)), other, at(now, seat)));
}
</script>

<template>
  <BaseDialog :title="t('pad.players.title')" @close="emit('close')">
    <div class="stack">
      <UnsavedNote :queue="queue" />
      <p v-if="isLocked" class="wait">{{ t('pad.players.wait') }}</p>
      <h3>{{ t('pad.players.clockwise') }}</h3>
      <ol class="plain-list">
        <li v-for="({ value: player, label: name }, seat) in seats" :key="player">
          <PlayerMark :player="at(players, player)" />
          <span class="name"
            ><bdi>{{ name }}</bdi></span
          >
          <BaseButton
            variant="quiet"
            :icon="ArrowUp"
            :label="t('pad.players.up', { name })"
            :disabled="isLocked"
            @click="move(seat, -1)"
          />
          <BaseButton
            variant="quiet"
            :icon="ArrowDown"
            :label="t('pad.players.down', { name })"
            :disabled="isLocked"
            @click="move(seat, 1)"
          />
          <BaseButton
            variant="quiet"
            :icon="LogOut"
            :label="t('pad.players.leave', { name })"
            :disabled="!allows(without(player))"
            @click="reseat(without(player))"
          />
        </li>
      </ol>
      <template v-if="gone.length > 0">
        <h3>{{ t('pad.players.gone') }}</h3>
        <ul class="plain-list">
          <li v-for="player in gone" :key="player">
            <PlayerMark :player="at(players, player)" />
            <span class="name"
              ><bdi>{{ at(players, player).name }}</bdi></span
            >
            <BaseButton
              :label="t('pad.players.backFor', { name: at(players, player).name })"
              :disabled="!allows(seatingWith(pad, player))"
              @click="reseat(seatingWith(pad, player))"
            >
              {{ t('pad.players.back') }}
            </BaseButton>
          </li>
        </ul>
      </template>
      <SelectField
        :label="t('pad.players.dealer')"
        :options="seats"
        :model-value="round.dealer"
        @update:model-value="queue.write({ type: 'dealer', round: round.index, player: $event })"
      />
      <template v-if="!isLocked">
        <h3 class="arrival">{{ t('pad.players.arrive') }}</h3>
        <ArrivalForm
          :sheet="pad"
          :players="players"
          :returner-named="returnerNamed"
          :send="seatByName"
          @seated="emit('close')"
        />
      </template>
    </div>
  </BaseDialog>
</template>

<style scoped>
h3 {
  font-size: var(--text-m);
}

li {
  display: flex;
  align-items: center;
  padding-block: 2px;
  border-top: 1px solid var(--line);
}

.name {
  flex: 1;
  min-width: 2em;
  margin-inline: var(--space-2);
  overflow: hidden;
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.wait {
  padding: var(--space-3);
  border-radius: var(--radius-m);
  background: var(--tint);
  font-size: var(--text-s);
}

.arrival {
  margin-top: var(--space-2);
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}
</style>
