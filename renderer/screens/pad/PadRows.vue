<script setup lang="ts">
import { Check, X } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, impliedTricks, sum, warningsOf, type Adjustment } from '../../../shared/engine';
import type { Mood, PlayerInfo } from '../../../shared/protocol';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { formatPoints } from '../../components/sheet/points';
import { hasMissed, type Cell, type WrittenRound } from './cells';
import { balanceInWords, roleInWords } from './pad-words';
import PadCell from './PadCell.vue';
import WarningCount from './WarningCount.vue';

/** One round, with a row for each of the players in `order`. */
const props = defineProps<{
  round: WrittenRound;
  order: readonly number[];
  /** Those who play the round, where `order` also has someone who is away. */
  seating?: readonly number[];
  players: readonly PlayerInfo[];
  totals: readonly number[];
  /** Numbers the rows, for the standings. */
  places?: readonly number[];
  /** For the warnings among them. */
  adjustments?: readonly Adjustment[];
  you?: number | null;
  moods?: readonly Mood[];
  editable?: boolean;
  /** Leaves out the columns for the result, which is not asked for yet. */
  onlyBids?: boolean;
  /** Leaves out the bids' sum, which no longer matters. */
  isScored?: boolean;
  /** The last column marks who missed, where it otherwise ticks who hit. */
  marking?: boolean;
  cell?: Cell | null;
  typed?: number | null;
  beat?: number;
}>();
defineEmits<{ select: [cell: Cell]; made: [player: number]; miss: [player: number] }>();
const { t } = useI18n();

const fields = computed(() => (props.onlyBids ? (['bid'] as const) : (['bid', 'tricks'] as const)));
const hasTicks = computed(() => props.editable && !props.onlyBids);
const implied = computed(() =>
  props.editable ? impliedTricks({ marked: [], ...props.round }, props.order) : [],
);

/** Marks leave nothing to add up. */
const hasTrickSum = computed(
  () =>
    !(props.marking || props.round.marked?.length) ||
    (props.seating ?? props.order).every((player) => props.round.tricks[player] !== null),
);

function isActive(field: Cell['field'], player: number): boolean {
  const { cell } = props;
  return cell?.field === field && 'player' in cell && cell.player === player;
}

function warnings(player: number): number {
  return warningsOf(props.adjustments ?? [], player);
}
</script>

<template>
  <table class="pad-rows" :class="{ editable }" :style="{ '--rows': order.length }">
    <thead>
      <tr>
        <th scope="col" class="who">{{ t('pad.columns.player') }}</th>
        <th scope="col">{{ t('pad.columns.total') }}</th>
        <th scope="col">{{ t('pad.columns.bid') }}</th>
        <th v-if="!onlyBids" scope="col">{{ t('pad.columns.tricks') }}</th>
        <th v-if="hasTicks" scope="col">{{ t(marking ? 'pad.columns.missed' : 'pad.columns.made') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="player in order" :key="player" :class="{ yours: player === you }">
        <th scope="row" class="who">
          <span class="person">
            <span v-if="places" class="place">{{ places[player] }}.</span>
            <PlayerMark :player="at(players, player)" :mood="moods?.[player]" />
            <span class="words">
              <bdi>{{ at(players, player).name }}</bdi>
              <small v-if="roleInWords(round, player) || warnings(player) > 0">
                <WarningCount :count="warnings(player)" />
                {{ roleInWords(round, player) }}
              </small>
            </span>
          </span>
        </th>
        <td class="total">{{ formatPoints(at(totals, player)) }}</td>
        <td v-for="field in fields" :key="field">
          <PadCell
            v-bind="{ round, field, player, editable, beat }"
            :name="at(players, player).name"
            :proposal="
              field === 'tricks' ? implied.find((each) => each.player === player)?.tricks : undefined
            "
            :active="isActive(field, player)"
            :typed="isActive(field, player) ? typed : null"
            @select="$emit('select', { field, player })"
          />
        </td>
        <td v-if="hasTicks">
          <button
            v-if="marking"
            type="button"
            class="made missed"
            :aria-label="t('pad.cell.missed', { name: at(players, player).name })"
            :aria-pressed="hasMissed(round, player)"
            :disabled="round.bids[player] === null"
            @click="$emit('miss', player)"
          >
            <X :size="24" :stroke-width="3" aria-hidden="true" />
          </button>
          <button
            v-else
            type="button"
            class="made"
            :aria-label="t('pad.cell.made', { name: at(players, player).name })"
            :aria-pressed="round.bids[player] !== null && round.tricks[player] === round.bids[player]"
            :disabled="round.bids[player] === null"
            @click="$emit('made', player)"
          >
            <Check :size="24" :stroke-width="3" aria-hidden="true" />
          </button>
        </td>
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" colspan="2" class="who">
          {{ isScored ? t('pad.trickSum') : balanceInWords(round, seating ?? order) }}
        </th>
        <td>{{ isScored ? '' : `${sum(round.bids)}/${round.cards}` }}</td>
        <td v-if="!onlyBids">{{ hasTrickSum ? `${sum(round.tricks)}/${round.cards}` : '' }}</td>
        <td v-if="hasTicks" />
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
.pad-rows {
  /* Cells grow into the height that the screen leaves for the rows. */
  --cell: clamp(44px, var(--rows-height, 0px) / var(--rows) - 3px, var(--pad-cell, 44px));
  --row: clamp(44px, var(--rows-height, 0px) / var(--rows), 68px);

  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 1px;
  text-align: center;
  white-space: nowrap;
}

tbody tr {
  height: var(--row);
}

.yours {
  background: var(--tint);
}

tbody tr,
tfoot tr {
  border-top: 1px solid var(--line);
}

thead th,
tfoot th,
tfoot td {
  padding-block: 2px;
  color: var(--text-soft);
  font-size: 0.76em;
  font-weight: 620;
}

.pad-rows:not(.editable) td {
  padding-inline: 0.25em;
}

/* The names take what is left, and are cut short before anything else gives way. */
.who {
  width: 100%;
  min-width: 5.5em;
  max-width: 0;
  text-align: start;
}

tfoot .who {
  color: var(--text);
  white-space: normal;
}

.person {
  display: flex;
  gap: 0.35em;
  align-items: center;
  font-weight: 650;
}

.place {
  color: var(--text-soft);
}

.words {
  display: grid;
  justify-items: start;
  min-width: 0;
  line-height: 1.2;
}

.words > * {
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
}

small {
  color: var(--text-soft);
  font-size: 0.72em;
  font-weight: 560;
}

.total {
  padding-inline: 0.3em;
  font-weight: 650;
}

.made {
  display: grid;
  place-items: center;
  width: var(--cell);
  height: var(--cell);
  margin-inline: auto;
  border: 2px solid;
  border-radius: 50%;
  color: var(--edge);
}

.made[aria-pressed='false'] svg {
  opacity: 0.22;
}

.made:disabled {
  opacity: 0.25;
}

.made[aria-pressed='true'] {
  border-color: var(--good);
  background: var(--good);
  color: var(--cream);
}

.missed[aria-pressed='true'] {
  border-color: var(--bad);
  background: var(--bad);
}
</style>
