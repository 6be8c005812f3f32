<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Sheet } from '../../shared/engine';
import type { Pace } from '../../shared/protocol';
import type { TableResult } from '../../shared/protocol/holiday';
import { coloursOfLook } from '../components/base/player-colours';
import PlayerMark from '../components/base/PlayerMark.vue';
import { formatPoints } from '../components/sheet/points';
import type { SheetPlayer } from '../components/sheet/sheet-layout';
import { isOnPodium, placings } from './podium';
import { resultNote } from './result-words';
import { useCelebration } from './use-celebration';

const {
  sheet,
  players,
  result = undefined,
  pace,
} = defineProps<{ sheet: Sheet; players: readonly SheetPlayer[]; result?: TableResult; pace: Pace }>();

const CONFETTI = 48;

const { t } = useI18n();
useCelebration(useTemplateRef('podium'), () => pace);

const hasWinner = computed(() => Boolean(result?.winners.length));
const note = computed(
  () =>
    result &&
    resultNote(
      result.status,
      players.filter((_, player) => result.withoutResult.includes(player)),
    ),
);
const ranking = computed(() => (sheet.rows.length > 0 ? placings(sheet, players) : []));
/** A game that was broken off has standings, but no podium. */
const steps = computed(() => (result?.status === 'broken-off' ? [] : ranking.value.filter(isOnPodium)));
const others = computed(() =>
  ranking.value
    .filter((placing) => !steps.value.includes(placing))
    .flatMap((placing) => placing.players.map((player) => ({ ...placing, ...player }))),
);
</script>

<template>
  <div ref="podium" class="result-podium">
    <ol v-if="steps.length > 0" class="podium-steps plain-list" :aria-label="t('result.podium')">
      <li
        v-for="{ place, total, players: sharing } in steps"
        :key="place"
        class="podium-step"
        :class="{ 'has-many': sharing.length > 2 }"
        :style="{ '--sharing': Math.min(sharing.length, 3) }"
        :data-place="place"
      >
        <Crown v-if="place === 1 && hasWinner" class="podium-crown" aria-hidden="true" />
        <p class="podium-players">
          <span v-for="({ name, look, face }, index) in sharing" :key="index" class="podium-player">
            <PlayerMark :player="{ name, look, face }" mood="pleased" />
            <bdi>{{ name }}</bdi>
          </span>
        </p>
        <p class="podium-block">
          <b role="img" :aria-label="t('sheet.place', { place })">{{ place }}</b>
          {{ t('result.points', { points: formatPoints(total) }, Math.abs(total)) }}
        </p>
      </li>
    </ol>
    <ol v-if="others.length > 0" class="podium-others plain-list">
      <li v-for="({ place, total, name, look, face }, index) in others" :key="index">
        <span>{{ place }}.</span>
        <PlayerMark :player="{ name, look, face }" />
        <bdi>{{ name }}</bdi>
        <b>{{ formatPoints(total) }}</b>
      </li>
    </ol>
    <p v-if="note" class="podium-note">{{ note }}</p>
    <i
      v-for="piece in hasWinner ? CONFETTI : 0"
      :key="piece"
      class="podium-confetti"
      :style="{ background: coloursOfLook(piece).colour }"
    />
  </div>
</template>

<style>
.result-podium {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  justify-content: center;
  line-height: 1.25;
}

.podium-steps {
  display: flex;
  gap: 0.2em;
  align-items: flex-end;
  justify-content: center;
  border-bottom: 0.25em solid #573720;
}

.podium-step {
  --medal: #d9a077;
  --rise: 4.2em;

  display: flex;
  flex: 0 1 calc(var(--sharing) * 10em + 3em);
  flex-direction: column;
  gap: 0.3em;
  align-items: center;
  min-width: 0;
}

.podium-step[data-place='1'] {
  --medal: var(--cream);
  --rise: 7.4em;
}

.podium-step[data-place='2'] {
  --medal: #c3cfcb;
  --rise: 5.7em;

  order: -1;
}

.result-podium .podium-crown {
  width: 1.8em;
  height: 1.8em;
  fill: currentcolor;
}

.podium-players {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  width: 100%;
}

.podium-player {
  display: flex;
  flex: 1 1 var(--podium-name-width, 7em);
  gap: 0.1em 0.3em;
  align-items: center;
  justify-content: center;
  min-width: 0;
  padding-inline: 0.15em;
  font-size: var(--podium-name, 1.4em);
  font-weight: 700;
  letter-spacing: -0.025em;
  text-align: center;
}

.podium-player bdi,
.podium-others bdi {
  max-width: 100%;
  overflow-wrap: anywhere;
}

.podium-step:not(.has-many) .podium-player {
  flex-direction: column;
}

.podium-step:not(.has-many) .player-mark {
  --mark-size: var(--podium-face, 2em);
}

.podium-block {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: 100%;
  min-height: var(--rise);
  border-radius: 0.5em 0.5em 0 0;
  background: var(--medal);
  box-shadow: inset 0 -1.2em 1.4em -1em rgb(0 0 0 / 30%);
  color: var(--ink);
  font-weight: 650;
  text-align: center;
}

.podium-block b {
  font-size: calc(var(--rise) * 0.5);
  font-weight: 850;
  line-height: 1;
}

.podium-others {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em;
  justify-content: center;
}

.podium-others li {
  display: flex;
  gap: 0.35em;
  align-items: center;
  max-width: min(100%, 14em);
  padding: 0.15em 0.6em;
  border-radius: 0.5em;
  background: var(--tint);
  font-size: var(--podium-name, 1.4em);
}

.podium-note {
  text-align: center;
}

.podium-confetti {
  position: absolute;
  top: 20%;
  left: 50%;
  width: 0.35em;
  height: 0.6em;
  opacity: 0;
  pointer-events: none;
}
</style>
