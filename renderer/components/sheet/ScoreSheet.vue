<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { RoundPlan, Sheet } from '../../../shared/engine';
import { isolate } from '../base/names';
import PlayerMark from '../base/PlayerMark.vue';
import { formatPoints } from './points';
import { layOutSheet, totalLength, type OpenRound, type SheetPlayer } from './sheet-layout';
import SheetAdjustment from './SheetAdjustment.vue';
import SheetKey from './SheetKey.vue';
import SheetRound from './SheetRound.vue';

/** Sized by the font around it. Given a `max-height`, it scrolls between the pinned names and totals. */
const props = defineProps<{
  sheet: Sheet;
  players: readonly SheetPlayer[];
  /** Every round of the game, so that those to come are shown too. */
  plan?: readonly RoundPlan[];
  current?: OpenRound | null;
  /** Rounds whose tricks do not add up. */
  flagged?: readonly number[];
  /** The name of the house rules, which stands under the totals. */
  rulesName?: string;
  /** Makes each round's margin, each scored cell and each adjustment a button. */
  editable?: boolean;
  /** Writes bid and total side by side, for a wide screen or a page. */
  wide?: boolean;
  /** Shows only these lines, as `slice` takes them, and leaves out the key. */
  part?: readonly [from: number, to?: number];
}>();
defineEmits<{
  edit: [cell: { round: number; player: number }];
  editRound: [round: number];
  editAdjustment: [index: number];
}>();

const { t } = useI18n();
const scroller = useTemplateRef('scroller');
const layout = computed(() => layOutSheet(props.sheet, props.plan, props.current));
const lines = computed(() => layout.value.lines.slice(...(props.part ?? [])));

/** Shows where the game is, not round 1. The rounds to come get the lower part, if there are any. */
function showLatest(): void {
  // A dialog around the sheet is not laid out until it has been mounted too.
  requestAnimationFrame(() => {
    const box = scroller.value;
    const latest = [...(box?.querySelectorAll<HTMLElement>('tbody tr:not(.is-planned)') ?? [])].pop();
    if (box && latest) box.scrollTop = latest.offsetTop + latest.offsetHeight - box.clientHeight * 0.6;
  });
}

onMounted(showLatest);
watch(
  () => props.sheet.rows.length + props.sheet.adjustments.length,
  (now, before) => now > before && showLatest(),
);
</script>

<template>
  <div
    class="score-sheet paper"
    :class="{ 'is-wide': wide }"
    :style="{ '--columns': players.length, '--digits': totalLength(sheet) }"
  >
    <div
      ref="scroller"
      class="score-sheet-scroller"
      role="group"
      :tabindex="part ? undefined : 0"
      :aria-label="t('sheet.title')"
    >
      <table :aria-label="t('sheet.title')">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{{ t('sheet.roundColumn') }}</span>
              <span class="score-sheet-corner" aria-hidden="true">{{ t('sheet.cardsColumn') }}</span>
            </th>
            <th v-for="({ name, look, face }, player) in players" :key="player" scope="col" :title="name">
              <span class="score-sheet-player">
                <PlayerMark :player="{ name, look, face }" />
                <bdi>{{ name }}</bdi>
              </span>
            </th>
          </tr>
        </thead>
        <tbody>
          <template v-for="(line, index) in lines" :key="index">
            <SheetAdjustment
              v-if="line.kind === 'adjustment'"
              :line="line"
              :players="players"
              :editable="editable"
              @edit="$emit('editAdjustment', line.index)"
            />
            <SheetRound
              v-else
              :line="line"
              :players="players"
              :editable="editable"
              :flagged="flagged?.includes(line.round) ?? false"
              @edit-round="$emit('editRound', line.round)"
              @edit="$emit('edit', { round: line.round, player: $event })"
            />
          </template>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{{ t('sheet.total') }}</th>
            <td
              v-for="({ total, place }, player) in layout.totals"
              :key="player"
              :class="{ 'is-first': place === 1 }"
            >
              <b :data-total="total">{{ formatPoints(total) }}</b>
              <span v-if="place" class="score-sheet-place">
                {{ t('sheet.place', { place }) }}
              </span>
            </td>
          </tr>
        </tfoot>
      </table>
    </div>
    <p v-if="rulesName && !part" class="score-sheet-rules">
      {{ t('sheet.rulesName', { name: isolate(rulesName) }) }}
    </p>
    <SheetKey v-if="!part" :entries="layout.key" />
  </div>
</template>

<style src="./score-sheet.css"></style>
