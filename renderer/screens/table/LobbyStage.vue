<script setup lang="ts">
import { Bot, Play, WifiOff } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import StartButton from '../../components/StartButton.vue';
import { useEmSize } from '../../components/use-em-size';
import { edgePlaces } from '../../round/seat-plan';
import SeatPlan from '../../seats/SeatPlan.vue';
import { hasStandings } from '../../stores/panel-available';
import { useTableStore } from '../../stores/table';
import RulesSummary from '../../rules/RulesSummary.vue';
import JoinCard from './JoinCard.vue';
import JoinHint from './JoinHint.vue';
import SeriesLine from './SeriesLine.vue';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const store = useTableStore();

/** In characters: four lines under ten seats. */
const RULES_MAX_LENGTH = 160;

const title = computed(() => snapshot.table.name || 'Bondebridge');

/** The seats take the height that the title and the rules leave, up to this size. */
const FULL_SCALE = 1.2;
const SEAT_EM = 2.2;
const MIN_TARGET_PX = 44;
const box = useTemplateRef('box');
const space = useEmSize(box);

const hasLongName = computed(() => snapshot.players.some(({ name }) => name.length > 12));
/** Any larger, and a long name would take a third line that the plan has no height for. */
const largestScale = computed(() => (hasLongName.value ? 1 : FULL_SCALE));

/** In the plan's own em: its rim, a row for each seat on a side, and one with names beneath at the bottom. */
const planHeight = computed(() => {
  const { players } = snapshot;
  const edges = edgePlaces(Math.max(2, players.length), 'wide').map(({ edge }) => edge);
  const nameLines = hasLongName.value ? 2 : 1.2;
  const bottom = edges.includes('bottom') || players.length === 1 ? SEAT_EM + nameLines : 0.5;
  return 1.2 + 2.5 * edges.filter((edge) => edge === 'left').length + bottom;
});
const scale = computed(() =>
  Math.min(largestScale.value, space.value.height / planHeight.value || FULL_SCALE),
);
/** On a small display the animals are too small to get hold of. */
const isMovable = computed(() => {
  const pxPerEm = (box.value?.clientWidth ?? 0) / space.value.width;
  return snapshot.you.manages && SEAT_EM * scale.value * pxPerEm >= MIN_TARGET_PX;
});
</script>

<template>
  <div class="tv-page tv-beside">
    <div class="lobby-stage-scenery">
      <div class="runner" />
      <div class="fell" />
    </div>
    <JoinCard :table="snapshot.table" />
    <div class="lobby-stage">
      <div>
        <h1
          class="warm"
          :class="title.length > 16 || snapshot.players.length > 4 ? 'tv-heading' : 'tv-title'"
        >
          <bdi>{{ title }}</bdi>
        </h1>
        <JoinHint :table="snapshot.table" />
        <SeriesLine v-if="hasStandings(snapshot)" :snapshot="snapshot" />
      </div>
      <div ref="box" class="lobby-stage-seats" :style="{ flexBasis: `${planHeight * FULL_SCALE}em` }">
        <SeatPlan
          v-slot="{ player }"
          :style="{ fontSize: `${scale}em`, '--seat-size': `${SEAT_EM}em` }"
          :players="snapshot.players"
          :movable="isMovable"
        >
          <span v-if="player.kind === 'bot' || player.away" class="lobby-stage-badge" data-overlaps>
            <Bot v-if="player.kind === 'bot'" role="img" :aria-label="t('common.bot')" aria-hidden="false" />
            <WifiOff v-else role="img" :aria-label="t('common.away')" aria-hidden="false" />
          </span>
          <span v-if="player.id === snapshot.table.firstDealer" class="lobby-stage-dealer" data-overlaps>
            {{ t('round.dealer') }}
          </span>
        </SeatPlan>
        <p v-if="snapshot.players.length === 0" class="lobby-stage-empty">{{ t('lobby.empty.cards') }}</p>
      </div>
      <RulesSummary :snapshot="snapshot" compact :max-length="RULES_MAX_LENGTH" />
      <div v-if="snapshot.you.manages && !snapshot.table.rulesProblem" class="tv-buttons">
        <StartButton
          variant="primary"
          :icon="Play"
          :seats="snapshot.players"
          :mode="snapshot.table.mode"
          @start="store.request({ type: 'start', sitOut: $event })"
        >
          {{ t('lobby.start') }}
        </StartButton>
      </div>
    </div>
  </div>
</template>

<style>
.lobby-stage-scenery {
  --runner-height: 1.2em;

  position: fixed;
  inset: calc(var(--full-height) - var(--window-height)) 0 0;
  z-index: -1;
}

/* Dimmed, since the rules may lie over it. */
.lobby-stage-scenery .fell {
  position: absolute;
  inset: 0;
  opacity: 0.55;
}

.lobby-stage h1.warm {
  font-weight: 400;
  letter-spacing: -0.01em;
}

.lobby-stage {
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  width: 22.4em;
  min-height: 0;
  max-height: 100%;
  padding-top: 0.25em;
}

.lobby-stage h1 bdi {
  display: -webkit-box;
  margin-bottom: 0;
  padding-bottom: 0;
  white-space: normal;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.lobby-stage-seats {
  position: relative;
  min-height: 0;
}

.lobby-stage-empty {
  position: absolute;
  inset: 0.5em 3em 0;
  display: grid;
  place-items: center;
  color: var(--text-soft);
  text-align: center;
}

.lobby-stage-badge,
.lobby-stage-dealer {
  position: absolute;
  border-radius: 0.6em;
  background: var(--cream);
  color: var(--ink);
}

.lobby-stage-badge {
  right: -0.15em;
  bottom: -0.1em;
  display: flex;
  padding: 0.15em;
  font-size: 0.7em;
}

.lobby-stage-dealer {
  top: -0.6em;
  left: 50%;
  padding-inline: 0.3em;
  font-size: 0.85em;
  font-weight: 700;
  line-height: 1.05;
  transform: translateX(-50%);
}
</style>
