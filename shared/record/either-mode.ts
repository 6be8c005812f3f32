// What a dealt game and a pad both have, but each keep in their own way. The question "which one?" is asked here.
import {
  choiceFor,
  padChoiceFor,
  padPlan,
  padViewFor,
  planAsDealt,
  viewFor,
  type Choice,
  type RoundPlan,
} from '../engine';
import type { Snapshot } from '../protocol';
import type { CardsRecord, GameRecord, PadRecord } from './record';

/** For what only a game with dealt cards has, such as hands, bots and take-backs. */
export function asDealt(record: GameRecord | null): CardsRecord | null {
  return record?.mode === 'cards' ? record : null;
}

export function asPad(record: GameRecord | null): PadRecord | null {
  return record?.mode === 'pad' ? record : null;
}

/** Every round of the game. Those to come are fitted to the players who are now seated. */
export function planOf(record: GameRecord): readonly RoundPlan[] {
  return record.mode === 'cards' ? planAsDealt(record.game) : padPlan(record.game);
}

/** What one column's player may see, or with null the public. At most one of the two is set. */
export function viewsOf(record: GameRecord | null, column: number | null): Pick<Snapshot, 'game' | 'pad'> {
  const [dealt, pad] = [asDealt(record), asPad(record)];
  return { game: dealt && viewFor(dealt.game, column), pad: pad && padViewFor(pad.game, column) };
}

export function choiceOf(record: GameRecord, column: number): Choice | null {
  return record.mode === 'cards' ? choiceFor(record.game, column) : padChoiceFor(record.game, column);
}

/** Differs between any two deals of the game. */
export function dealNumberOf(record: GameRecord): number {
  return record.mode === 'cards' ? record.game.deals : record.game.results.length;
}

/** All bids are sealed, and wait to be shown. */
export function isCounting(record: GameRecord): boolean {
  return record.mode === 'cards'
    ? record.game.round?.phase === 'counting'
    : record.game.round?.counting === true;
}
