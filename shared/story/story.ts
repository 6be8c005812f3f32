import { at, range } from '../engine';
import type { Bust, Mood } from '../protocol';
import { awardsOf, type Award } from './awards';
import { bidTopics } from './bid-remarks';
import { contendersOf } from './contenders';
import { sheetAfter, type Facts } from './facts';
import { bustAndMoods } from './bust-and-moods';
import type { Topic, Remark, RemarkKind } from './remark';
import { scoreTopics } from './score-remarks';
import { trickTopic } from './trick-remarks';

/** What there is to tell of a position. Lists have one entry a player, but for `contenders`. */
export interface Story {
  readonly bust: readonly (Bust | null)[];
  readonly moods: readonly Mood[];
  /** Of the bids until the first trick is taken, and then of the latest trick. */
  readonly play: Remark | null;
  /** Of the round that was scored last, until the next bids are shown. */
  readonly score: Remark | null;
  /** Who can still win, near the end. */
  readonly contenders: readonly number[] | null;
  /** Empty until the game is over. */
  readonly awards: readonly Award[];
}

const ALWAYS_NEWS: readonly RemarkKind[] = ['new-leader', 'tied-lead'];

/** The last round's remark, from each round's candidates. It is never of the kind told the round before. */
function latestOf(rounds: readonly (readonly Topic[])[]): Remark | null {
  const told: (Topic | undefined)[] = [];
  for (const candidates of rounds) {
    told.push(candidates.find(({ kind }) => kind !== told.at(-1)?.kind || ALWAYS_NEWS.includes(kind)));
  }
  const latest = told.pop();
  return latest ? { ...latest, turn: told.filter((old) => old?.kind === latest.kind).length } : null;
}

function playRemark(facts: Facts): Remark | null {
  const { round, results } = facts;
  if (!round || round.mustChange !== null) return null;
  if (round.tricks.length === 0) {
    const rounds = [...results.slice(0, round.index), round];
    return latestOf(rounds.map(({ cards, bids }, index) => bidTopics(facts, index, cards, bids)));
  }
  // Earlier rounds' tricks are not in view, so here the wordings take turns by the round.
  const topic = trickTopic(round, sheetAfter(facts, round.index));
  return topic ? { ...topic, turn: round.index } : null;
}

function scoreRemark(facts: Facts): Remark | null {
  const { results, round, plan, isOver } = facts;
  // After the last round it would give away the podium.
  if (isOver || results.length === plan.length || round?.index === results.length) return null;
  const sheets = range(results.length + 1).map((rounds) => sheetAfter(facts, rounds));
  return latestOf(results.map((_, index) => scoreTopics(facts, at(sheets, index), at(sheets, index + 1))));
}

/** Depends on the position alone, so it is right after a reload, a correction or a take-back. */
export function storyOf(facts: Facts): Story {
  const isBetweenRounds = facts.round?.index !== facts.results.length;
  return {
    ...bustAndMoods(facts),
    play: playRemark(facts),
    score: scoreRemark(facts),
    contenders: isBetweenRounds ? contendersOf(facts) : null,
    awards: facts.isOver ? awardsOf(facts) : [],
  };
}
