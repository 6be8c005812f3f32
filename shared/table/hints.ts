// Hints for one player. Like the controls, they are given to a person, whom a token stands for, and not to a chair.
import type { ErrorCode } from '../protocol';
import type { Room } from './room';
import type { Player, TableState } from './state';

export function hasOwnHints({ hintsFor }: TableState, player: Player | undefined): boolean {
  return hintsFor.some((token) => token === player?.token);
}

/** Who has hints once a person's token is replaced, or with null is given up. */
export function hintsAfter(
  { hintsFor }: TableState,
  old: string | undefined,
  token: string | null,
): string[] {
  return [...new Set(hintsFor.flatMap((each) => (each === old ? (token ?? []) : each)))];
}

export function allowHints(room: Room, { token }: Player, on: boolean): ErrorCode | null {
  if (token === null) return 'needs-device';
  const others = room.state.hintsFor.filter((each) => each !== token && room.isTokenInUse(each));
  return room.update({ hintsFor: on ? [...others, token] : others });
}
