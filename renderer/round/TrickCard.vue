<script setup lang="ts">
import { Eye } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Card } from '../../shared/engine';
import PlayerMark from '../components/base/PlayerMark.vue';
import { cardName } from '../components/cards/card-names';
import PlayingCard from '../components/cards/PlayingCard.vue';
import type { SeatView } from './table-view';

/** A card that lies open for the table to see. Its font size is its width. */
const props = defineProps<{
  card: Card;
  isTrump: boolean;
  isOnForehead?: boolean;
  isLed?: boolean;
  isWinning?: boolean;
  isUnsent?: boolean;
  /** It is out of play, and only seen flying off. */
  isLeaving: boolean;
  small: boolean;
  /** The style that places it. */
  position: string;
  /** Puts this player's face on it. */
  owner?: SeatView['info'];
}>();

const { t } = useI18n();
const label = computed(() =>
  [
    cardName(props.card),
    props.isOnForehead && t('round.marks.forehead'),
    props.isLed && t('round.marks.led'),
    props.isWinning && t('round.marks.winning'),
    props.isUnsent && t('round.marks.unsent'),
  ]
    .filter(Boolean)
    .join(', '),
);
</script>

<template>
  <div
    class="trick-card"
    :class="{
      'is-winning': isWinning,
      'is-on-forehead': isOnForehead,
      'is-unsent': isUnsent,
      'is-small': small,
    }"
    :style="position"
    role="img"
    :aria-label="label"
    :aria-hidden="isLeaving || undefined"
  >
    <div class="trick-card-paper">
      <PlayingCard
        :card="card"
        :small="small"
        :trump="isTrump"
        decorative
        :data-card="isLeaving ? null : card"
      />
      <Eye v-if="isOnForehead" class="trick-card-eye" aria-hidden="true" />
      <PlayerMark v-if="owner" :player="owner" />
    </div>
  </div>
</template>

<style>
.trick-card {
  --mark-size: 0.28em;
  --ring: max(1.4px, 0.02em);

  /* A layer of its own is painted once. The turn is inside it, since an upright layer is far cheaper to copy. */
  will-change: transform;
}

.trick-card-paper {
  position: relative;
  border-radius: 0.08em;
  transform: rotate(var(--tilt));
}

.trick-card.is-small {
  --mark-size: 0.42em;
}

.trick-card .playing-card {
  box-shadow: 0 0.008em 0.03em rgb(0 0 0 / 55%);
}

/* A dark gap sets the ring off from the paper, also for an eye that sees no colour. */
.is-winning > .trick-card-paper {
  box-shadow:
    0 0 0 var(--ring) var(--felt-deep),
    0 0 0 calc(var(--ring) * 3.6) #7ff0ad;
}

.is-unsent > .trick-card-paper {
  outline: calc(var(--ring) * 1.5) dashed var(--cream);
  outline-offset: var(--ring);
  box-shadow: none;
  opacity: 0.6;
}

.trick-card .player-mark {
  position: absolute;
  top: -0.07em;
  right: 0;
  box-shadow: 0 0 0 var(--ring) var(--felt-deep);
}

.trick-card .trick-card-eye {
  position: absolute;
  bottom: -0.08em;
  left: -0.08em;
  width: 0.36em;
  height: 0.36em;
  padding: 0.05em;
  border-radius: 50%;
  background: var(--felt-deep);
  color: var(--cream);
}
</style>
