import { at, range } from '../engine';
import type { Bust, Mood } from '../protocol';
import { awardsOf, type Award } from './awards';
import { bidHappenings } from './bid-moments';
import { contendersOf } from './chances';
import { sheetAfter, type Facts } from './facts';
import { fatesOf } from './fates';
import type { Happening, Moment, MomentKind } from './moment';
import { scoreHappenings } from './score-moments';
import { trickHappening } from './trick-moments';

/** What there is to tell of a position. Lists have one entry a player, but for `contenders`. */
export interface Story {
  readonly bust: readonly (Bust | null)[];
  readonly moods: readonly Mood[];
  /** Of the bids until the first trick is taken, and then of the latest trick. */
  readonly play: Moment | null;
  /** Of the round that was scored last, until the next bids are shown. */
  readonly score: Moment | null;
  /** Who can still win, near the end. */
  readonly contenders: readonly number[] | null;
  /** Empty until the game is over. */
  readonly awards: readonly Award[];
}

const ALWAYS_NEWS: readonly MomentKind[] = ['new-leader', 'tied-lead'];

/** The last round's moment, from each round's candidates. It is never of the kind told the round before. */
function latestOf(rounds: readonly (readonly Happening[])[]): Moment | null {
  const told: (Happening | undefined)[] = [];
  for (const candidates of rounds) {
    told.push(candidates.find(({ kind }) => kind !== told.at(-1)?.kind || ALWAYS_NEWS.includes(kind)));
  }
  const latest = told.pop();
  return latest ? { ...latest, turn: told.filter((old) => old?.kind === latest.kind).length } : null;
}

function playMoment(facts: Facts): Moment | null {
  const { round, results } = facts;
  if (!round || round.mustChange !== null) return null;
  if (round.tricks.length === 0) {
    const rounds = [...results.slice(0, round.index), round];
    return latestOf(rounds.map(({ cards, bids }, index) => bidHappenings(facts, index, cards, bids)));
  }
  // Earlier rounds' tricks are not in view, so here the wordings take turns by the round.
  const happening = trickHappening(round, sheetAfter(facts, round.index));
  return happening ? { ...happening, turn: round.index } : null;
}

function scoreMoment(facts: Facts): Moment | null {
  const { results, round, plan, isOver } = facts;
  // After the last round it would give away the podium.
  if (isOver || results.length === plan.length || round?.index === results.length) return null;
  const sheets = range(results.length + 1).map((rounds) => sheetAfter(facts, rounds));
  return latestOf(
    results.map((_, index) => scoreHappenings(facts, at(sheets, index), at(sheets, index + 1))),
  );
}

/** It follows from the position alone, so a reload, a correction or a card taken back needs no care. */
export function storyOf(facts: Facts): Story {
  const isBetweenRounds = facts.round?.index !== facts.results.length;
  return {
    ...fatesOf(facts),
    play: playMoment(facts),
    score: scoreMoment(facts),
    contenders: isBetweenRounds ? contendersOf(facts) : null,
    awards: facts.isOver ? awardsOf(facts) : [],
  };
}
