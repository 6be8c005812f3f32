<script setup lang="ts">
import { Bot, Crown, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { lookOf } from '../../components/base/looks';
import PlayerMark from '../../components/base/PlayerMark.vue';
import PlayingCard from '../../components/cards/PlayingCard.vue';
import { formatPoints } from '../../components/sheet/sheet-lines';
import type { SeatState } from './seat-states';
import SeatFace from './SeatFace.vue';

const { seat } = defineProps<{ seat: SeatState }>();
const { t } = useI18n();

const isHit = computed(() => seat.face.kind === 'score' && seat.face.bid === seat.face.taken);
const isTurn = computed(() => seat.awaited === 'turn');
/** From the middle of the fan, in cards. */
const offsetOf = (card: number): number => card - (seat.cardsHeld + 1) / 2;
</script>

<template>
  <li
    class="seat"
    :data-player="seat.player"
    :aria-current="isTurn || undefined"
    :style="{ '--cuff': lookOf(seat.info.look).colour }"
  >
    <span
      v-for="card in seat.cardsHeld"
      :key="card"
      class="seat-held"
      :style="{ '--offset': offsetOf(card) }"
    >
      <PlayingCard :card="null" decorative />
    </span>
    <div
      class="seat-plate"
      :class="{
        paper: isTurn || isHit || seat.tookTrick,
        'is-turn': isTurn,
        'is-awaited': seat.awaited === 'bid',
        'is-hit': isHit,
      }"
    >
      <p class="seat-name">
        <PlayerMark :look="seat.info.look" />
        <bdi>{{ seat.info.name }}</bdi>
        <Bot v-if="seat.info.kind === 'bot'" role="img" :aria-label="t('common.bot')" aria-hidden="false" />
      </p>
      <SeatFace :seat="seat" />
      <p class="seat-total">
        <Crown v-if="seat.leadsGame" role="img" :aria-label="t('table.leadsGame')" aria-hidden="false" />
        {{ t('table.points', { points: formatPoints(seat.total) }) }}
      </p>
    </div>
    <span v-if="seat.info.standIn" class="seat-tab is-away"
      ><Bot aria-hidden="true" />{{ t('table.standIn') }}</span
    >
    <span v-else-if="seat.info.away" class="seat-tab is-away">
      <WifiOff aria-hidden="true" />{{ t('common.away') }}
    </span>
    <span v-if="seat.isDealer" class="seat-tab is-dealer">{{ t('sheet.dealer') }}</span>
  </li>
</template>

<style>
.seat {
  position: absolute;
  width: var(--plate-width);
  height: var(--plate-height);
  margin: calc(var(--plate-height) / -2) calc(var(--plate-width) / -2);
  font-size: var(--plate-scale);
  white-space: nowrap;
}

.seat-plate {
  --score-colour: var(--bad);
  --rim: var(--cuff);

  position: relative;
  z-index: 2;
  display: grid;
  grid-template: 1.75em minmax(0, 1fr) 1.25em / minmax(0, 1fr) auto;
  height: 100%;
  padding: 0.35em 0.55em 0.4em;
  border-radius: 0.7em;
  box-shadow:
    0 0.16em 0 var(--rim),
    0 0.4em 0.9em rgb(0 0 0 / 40%);
}

.seat-plate:not(.paper) {
  background-color: #081f1a;
  outline: 0.04em solid rgb(251 247 238 / 14%);
  outline-offset: -0.04em;
}

.seat-plate.is-hit {
  --score-colour: var(--good);
}

.seat-plate.is-awaited {
  outline: 0.12em solid var(--brass);
}

.seat-plate.is-turn {
  --text-soft: #3d3418;
  --good: #0b3d22;
  --bad: #8f0f1a;
  --rim: #96690f;

  background-color: var(--brass);
  box-shadow:
    0 0.16em 0 var(--rim),
    0 0 1.6em rgb(224 169 59 / 50%);
}

.seat-name {
  display: flex;
  grid-column: 1 / 3;
  gap: 0.25em;
  align-items: center;
  font-size: 1.4em;
  font-weight: 650;
  letter-spacing: -0.025em;
}

.seat-name .player-mark,
.seat-name .lucide {
  width: 0.85em;
  height: 0.85em;
}

.seat-name .lucide {
  color: var(--text-soft);
}

.seat-total {
  display: flex;
  grid-area: 3 / 2;
  gap: 0.2em;
  align-items: center;
  font-weight: 600;
  letter-spacing: -0.02em;
}

.seat-total .lucide {
  fill: currentcolor;
}

.seat-held {
  position: absolute;
  top: calc(-1 * var(--tab-height));
  left: calc(50% - 1.3em + var(--offset) * 0.42em);
  z-index: 1;
  width: 2.6em;
}

.seat-held svg {
  transform: rotate(calc(var(--offset) * 2.2deg));
  transform-origin: 50% 130%;
}

.seat-tab {
  position: absolute;
  bottom: calc(100% - 0.15em);
  z-index: 2;
  display: flex;
  gap: 0.25em;
  align-items: center;
  padding-inline: 0.45em;
  border-radius: 0.45em;
  box-shadow: 0 0.05em 0.2em rgb(0 0 0 / 45%);
  font-weight: 700;
  line-height: calc(var(--tab-height) + 0.15em);
}

.seat-tab.is-dealer {
  right: 0.5em;
  background: var(--cream);
  color: var(--ink);
}

.seat-tab.is-away {
  left: 0.5em;
  background: var(--bad);
  color: var(--ink);
}
</style>
