<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo, Snapshot } from '../../../shared/protocol';
import { factsOf } from '../../../shared/story';
import { sentenceAbout } from '../../components/base/names';
import { sheetOfSnapshot } from '../../components/sheet/table-sheet';
import NameInText from '../../components/NameInText.vue';
import { storyIn } from '../../story/commentary';
import RankedList from './RankedList.vue';
import { ranksOf } from './ranks';
import TrumpName from './TrumpName.vue';
import TvCommentary from './TvCommentary.vue';

/** The ranked list, between two deals. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();

const table = computed(() => sheetOfSnapshot(snapshot));
const played = computed(() => table.value.sheet.rows.length);
const next = computed(() => table.value.current ?? table.value.plan[played.value]);
const dealer = computed(() => {
  const player = (snapshot.game ?? table.value.current)?.dealer;
  return player === undefined ? undefined : snapshot.players[player];
});
const ranks = computed(() => {
  const facts = factsOf(snapshot);
  return facts ? ranksOf(facts) : [];
});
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
const contenders = computed(() => storyIn(snapshot)?.contenders ?? []);
/** With one left or everyone, a sentence says it better than marks do. */
const isEveryone = computed(() => contenders.value.length === snapshot.players.length);
const winner = computed(() =>
  contenders.value.length === 1 ? snapshot.players[contenders.value[0] ?? -1] : undefined,
);
</script>

<template>
  <div class="tv-page standings-stage">
    <div class="tv-page-head">
      <h1 class="tv-heading">{{ t('table.afterRound', { round: played, rounds: table.plan.length }) }}</h1>
      <p v-if="next" class="standings-stage-next">
        <span
          >{{ t('round.next') }} {{ t('common.cards', next.cards) }}, <TrumpName :trump="next.trump"
        /></span>
        <template v-if="dealer">
          <span aria-hidden="true">·</span>
          <NameInText text="table.deals" :name="dealer.name" />
        </template>
      </p>
    </div>
    <RankedList
      :ranks="ranks"
      :players="snapshot.players"
      :contenders="isEveryone || winner ? [] : contenders"
      :pace="snapshot.table.pace"
    />
    <p v-if="seatChanges.length > 0" class="standings-stage-outlook">{{ seatChanges.join(' ') }}</p>
    <p v-else-if="isEveryone || winner" class="standings-stage-outlook">
      <NameInText v-if="winner" text="story.decided" :name="winner.name" />
      <template v-else>{{ t('story.allCanWin') }}</template>
    </p>
    <p v-else-if="contenders.length > 0" class="standings-stage-key" aria-hidden="true">
      <Flag /> {{ t('story.canWin') }}
    </p>
    <TvCommentary :snapshot="snapshot" of="score" :delay="1300" />
  </div>
</template>

<style>
.standings-stage .tv-commentary {
  position: static;
  flex: none;
}

.standings-stage-outlook {
  font-size: 1.25em;
  font-weight: 650;
  text-align: center;
}

/* Only where the list has no room for the flag's words. */
.standings-stage-key {
  display: none;
  gap: 0.3em;
  align-items: center;
  justify-content: center;
}

.is-split ~ .standings-stage-key {
  display: flex;
}

@media (max-aspect-ratio: 9/10) {
  .standings-stage-key {
    display: flex;
  }
}

.standings-stage-next {
  display: flex;
  gap: 0.3em;
  min-width: 0;
  white-space: nowrap;
}

.standings-stage-next .name-in-text {
  min-width: 0;
}
</style>
