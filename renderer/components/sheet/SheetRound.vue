<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { trumpName } from '../cards/card-names';
import SuitIcon from '../cards/SuitIcon.vue';
import type { RoundLine, SheetPlayer } from './sheet-layout';
import SheetEntry from './SheetEntry.vue';

const { line, players, editable, flagged } = defineProps<{
  line: RoundLine;
  players: readonly SheetPlayer[];
  editable: boolean;
  flagged: boolean;
}>();
defineEmits<{ edit: [player: number]; editRound: [] }>();

const { t } = useI18n();

const isCarried = computed(() => line.row?.result.carried ?? false);
const entries = computed(() => players.map((_, player) => line.entries[player]));

const heading = computed(() => {
  const { cards, trump } = line;
  return [
    t('sheet.round', { round: line.round + 1 }),
    t('common.cards', cards),
    trump === 'drawn' ? t('sheet.drawnTrump') : trumpName(trump),
    isCarried.value && t('sheet.carried'),
    flagged && t('sheet.unbalanced'),
  ]
    .filter(Boolean)
    .join('. ');
});
</script>

<template>
  <tr
    :class="[`is-${line.kind}`, { 'is-carried': isCarried }]"
    :data-round="line.round + 1"
    :aria-current="line.kind === 'open' || undefined"
  >
    <th scope="row">
      <component
        :is="editable ? 'button' : 'div'"
        v-bind="editable ? { type: 'button', onClick: () => $emit('editRound') } : {}"
      >
        <span class="visually-hidden">{{
          editable ? `${heading}. ${t('sheet.changeRound')}` : heading
        }}</span>
        <span class="sheet-margin" aria-hidden="true" :title="heading">
          <TriangleAlert v-if="flagged" class="sheet-flag" />
          <span v-else class="sheet-number">{{ line.round + 1 }}</span>
          <b>{{ line.cards }}</b>
          <span v-if="line.trump === 'drawn'">?</span>
          <SuitIcon v-else-if="line.trump" :suit="line.trump" decorative />
          <span v-else>–</span>
        </span>
      </component>
    </th>
    <td v-for="(entry, player) in entries" :key="player" :class="{ 'is-dealer': line.dealer === player }">
      <span v-if="line.dealer === player" class="visually-hidden">{{ t('round.dealer') }}</span>
      <button v-if="editable && entry?.score" type="button" @click="$emit('edit', player)">
        <span class="visually-hidden">
          {{ t('sheet.correct', { round: line.round + 1, name: players[player]?.name }) }}
        </span>
        <SheetEntry :entry="entry" />
      </button>
      <SheetEntry v-else-if="entry" :entry="entry" />
      <span v-else-if="line.kind === 'played'" class="visually-hidden">{{ t('sheet.satOut') }}</span>
    </td>
  </tr>
</template>

<style>
/* The round stands above its cards, or behind a rule, so that round 11 with 10 cards is not 1110. */
.sheet-margin {
  display: grid;
  grid-template-columns: 1.3fr 1fr;
  place-items: center;
  padding: 0.1em 0.3em;
  font-weight: 450;
  line-height: 1.1;
}

.sheet-margin > :first-child {
  grid-column: span 2;
  justify-self: start;
}

.score-sheet.is-wide .sheet-margin {
  grid-template-columns: 1.3fr 1.6fr 1fr;
  padding: 0 0.15em 0 0;
  line-height: 1.5;
}

.score-sheet.is-wide .sheet-margin > :first-child {
  grid-column: auto;
  justify-self: stretch;
}

.sheet-number {
  color: var(--text-soft);
  font-size: var(--sheet-small);
}

.sheet-flag {
  width: 1em;
  height: 1em;
  color: var(--bad);
}

.score-sheet .is-planned b {
  font-weight: 450;
}

.score-sheet .is-open > * {
  background-color: var(--cream-shade);
}

.score-sheet .is-carried > th,
.sheet-key-carried {
  background-image: repeating-linear-gradient(135deg, transparent 0 0.2em, var(--line) 0.2em 0.34em);
}

/* The dealer's cell has a folded corner. */
.score-sheet td.is-dealer,
.sheet-key-dealer {
  position: relative;
}

.score-sheet td.is-dealer::after,
.sheet-key-dealer::after {
  content: '';
  position: absolute;
  top: 0;
  right: 0;
  width: 0.55em;
  height: 0.55em;
  background: var(--accent);
  clip-path: polygon(0 0, 100% 0, 100% 100%);
  forced-color-adjust: none;
}

.score-sheet tbody tr > * > button {
  display: block;
  width: 100%;
  min-height: var(--target);
  outline-offset: -3px;
}

@media (hover: hover) {
  .score-sheet tbody tr > * > button:hover {
    background: var(--tint-strong);
  }
}

.score-sheet.is-wide .sheet-number {
  border-right: max(1px, 0.05em) solid var(--edge);
}

.score-sheet:not(.is-wide) .sheet-number::after {
  content: '.';
}
</style>
