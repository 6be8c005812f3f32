<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, Snapshot } from '../../../shared/protocol';
import { sentenceAbout } from '../../components/base/names';
import { sheetOfSnapshot } from '../../components/sheet/table-sheet';
import RankedList from '../../round/RankedList.vue';
import { ranksOf, standingsOf } from '../../round/standings';
import { nameOf } from '../../round/wording';
import { useCommentary } from '../../stores/commentary';
import { storyIn } from '../../story/commentary';
import CommentaryLine from '../../story/CommentaryLine.vue';
import BothSides from './BothSides.vue';
import TrumpName from './TrumpName.vue';

/** The ranked list, between two deals. */
const { snapshot } = defineProps<{ snapshot: Snapshot; isFlat: boolean }>();
const { t } = useI18n();

const table = computed(() => sheetOfSnapshot(snapshot));
const played = computed(() => table.value.sheet.rows.length);
const next = computed(() => table.value.current ?? table.value.plan[played.value]);
const dealer = computed(() => (snapshot.game ?? table.value.current)?.dealer);
const ranks = computed(() => ranksOf(snapshot));
const hasCommentary = useCommentary();
const remark = computed(() => (hasCommentary.value ? storyIn(snapshot)?.score : null));
/** Who comes and who goes with the next deal. */
const seatChanges = computed(() => {
  const { game, players } = snapshot;
  if (!game?.round) return [];
  const [before, after] = [game.round.seating, game.seating];
  const onlyIn = (one: readonly number[], other: readonly number[]): PlayerInfo[] =>
    players.filter((_, player) => one.includes(player) && !other.includes(player));
  return [
    ...sentenceAbout('seating.sitsOut', onlyIn(before, after)),
    ...sentenceAbout('seating.joins', onlyIn(after, before)),
  ];
});
const contenders = computed(() => standingsOf(snapshot).contenders);
/** With one left or everyone, a sentence says it better than marks do. */
const isEveryone = computed(() => contenders.value.length === snapshot.players.length);
const winner = computed(() => (contenders.value.length === 1 ? contenders.value[0] : undefined));
</script>

<template>
  <div class="tv-page standings-stage">
    <BothSides :is-flat="isFlat">
      <div class="tv-page-head">
        <h1 class="tv-heading warm">
          {{ t('table.afterRound', { round: played, rounds: table.plan.length }) }}
        </h1>
        <p v-if="next" class="standings-stage-next">
          {{ t('round.next') }} {{ t('common.cards', next.cards) }}, <TrumpName :trump="next.trump" />
          <template v-if="dealer !== undefined">
            · {{ t('round.deals', { name: nameOf(snapshot, dealer) }) }}</template
          >
        </p>
      </div>
      <RankedList
        :ranks="ranks"
        :players="snapshot.players"
        :contenders="isEveryone || winner !== undefined ? [] : contenders"
        :pace="snapshot.table.pace"
      />
      <div class="standings-stage-foot">
        <CommentaryLine v-if="remark" :snapshot="snapshot" :remark="remark" :delay="1300" />
        <p v-if="seatChanges.length > 0">{{ seatChanges.join(' ') }}</p>
        <p v-else-if="winner !== undefined">{{ t('story.decided', { name: nameOf(snapshot, winner) }) }}</p>
        <p v-else-if="isEveryone">{{ t('story.allCanWin') }}</p>
        <p v-else-if="contenders.length > 0" aria-hidden="true"><Flag /> {{ t('round.canWin') }}</p>
      </div>
    </BothSides>
  </div>
</template>

<style>
.is-wide .standings-stage {
  right: 0;
}

.standings-stage-next {
  color: var(--text-soft);
  line-height: 1.1;
  white-space: normal;
  overflow-wrap: anywhere;
}

.standings-stage-foot {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0.3em 1.2em;
  align-items: center;
  justify-content: center;
  min-height: 1.8em;
  text-align: center;
}

.standings-stage-foot .lucide {
  fill: currentcolor;
  vertical-align: -0.14em;
}

.standings-stage-foot .commentary-line {
  --mark-size: 1.3em;

  padding: 0.2em 0.7em;
  border-radius: 0.8em;
  font-size: 1.1em;
}
</style>
