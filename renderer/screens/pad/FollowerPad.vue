<script setup lang="ts">
import { NotebookText } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { at, type PadRoundView, type PadView } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { isYourTurn } from '../../round/events';
import { useBeat } from '../../round/use-beat';
import { countSoFar } from '../../round/wording';
import { useCommentary } from '../../stores/commentary';
import { usePanelsStore } from '../../stores/panels';
import HandCommentary from '../../story/HandCommentary.vue';
import OwnBid from './OwnBid.vue';
import './pad-layout.css';
import { dealInWords, nameOf } from './pad-words';
import PadHeader from './PadHeader.vue';
import PadRows from './PadRows.vue';

const props = defineProps<{ snapshot: Snapshot; pad: PadView; round: PadRoundView }>();
const { t } = useI18n();
const panels = usePanelsStore();
const hasCommentary = useCommentary();
const beat = useBeat(() => props.snapshot);

const standings = computed(() => {
  const { seating, places } = props.pad;
  // Someone who has left still has their own row.
  const shown = new Set([...seating, props.snapshot.you.player ?? at(seating, 0)]);
  return [...shown].sort((a, b) => at(places, a) - at(places, b));
});

function ownNews(): string | null {
  const { sealedBid } = props.round;
  const kind = props.snapshot.prompt?.choice.kind;
  if (kind === 'change-bid') return t('pad.follow.yourChange');
  if (kind === undefined) return null;
  return sealedBid === null ? t('pad.follow.yourBid') : t('pad.follow.sealed', { bid: sealedBid });
}

function tableNews(): string {
  const { phase, turn, leader, trump } = props.round;
  const name = nameOf(props.snapshot.players, turn ?? leader ?? 0);
  if (trump === 'drawn') return t('pad.follow.trump');
  if (phase === 'changing') return t('pad.ask.change', { name });
  if (phase === 'playing') return t('pad.follow.playing', { name });
  return turn === null ? t('pad.follow.together') : t('pad.follow.turn', { name });
}

const news = computed(() => {
  const { pad, round } = props;
  const { player } = props.snapshot.you;
  if (player !== null && !pad.seating.includes(player)) return t('pad.follow.away');
  if (round.phase === 'counting') return countSoFar(beat.value);
  const dealer = round.dealer === player ? undefined : nameOf(props.snapshot.players, round.dealer);
  return `${round.sealedBid === null ? dealInWords(pad, round, dealer) : ''} ${ownNews() ?? tableNews()}`;
});
</script>

<template>
  <main class="pad-layout">
    <PadHeader :round="round" :rounds="pad.plan.length">
      <BaseButton
        variant="quiet"
        :icon="NotebookText"
        :label="t('common.panels.sheet')"
        @click="panels.open('sheet')"
      />
    </PadHeader>
    <div class="pad-layout-rows paper" role="group" tabindex="0" :aria-label="t('common.modes.pad')">
      <PadRows
        :round="round"
        :order="standings"
        :seating="pad.seating"
        :players="snapshot.players"
        :totals="pad.totals"
        :adjustments="pad.adjustments"
        :places="pad.results.length > 0 ? pad.places : undefined"
        :moods="snapshot.moods"
        :you="snapshot.you.player"
        :beat="beat"
      />
    </div>
    <div class="pad-layout-desk" :class="{ idle: !snapshot.prompt }">
      <HandCommentary v-if="hasCommentary" :snapshot="snapshot" />
      <p
        class="pad-question"
        :class="{ 'is-count': round.phase === 'counting', yours: isYourTurn(snapshot) }"
      >
        {{ news }}
      </p>
      <OwnBid v-if="snapshot.prompt" :snapshot="snapshot" :round="round" />
    </div>
  </main>
</template>

<style scoped>
/* With nothing to press, the news stands where the keys would be. */
.idle {
  align-content: center;
  min-height: 25vh;
  font-size: 1.2em;
}

.pad-question.yours {
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-m);
  background: var(--brass);
  color: var(--ink);
}
</style>
