import type { ListedGame, ListedPlayer } from '../protocol/book';

/** Nobody has won a game that is still going, or one that was ended before its first score. */
export function isDecided({ state, roundsDone }: ListedGame): boolean {
  return state !== 'unfinished' && roundsDone > 0;
}

/** Those in first place, whether or not the game is decided. */
export function leadersOf({ players, roundsDone }: ListedGame): ListedPlayer[] {
  return roundsDone === 0 ? [] : players.filter(({ place }) => place === 1);
}
