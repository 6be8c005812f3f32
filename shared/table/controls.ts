// Who runs the table beside the host. The controls are handed to a person, whom a token stands for, and not to a chair.
import type { Player, TableState } from './state';
import type { Viewer } from './viewer';

type Controls = TableState['controls'];

export function holdsControls({ controls }: TableState, token: string | null | undefined): boolean {
  return controls !== null && controls.token === token;
}

export function manages(state: TableState, viewer: Viewer): boolean {
  return viewer.isHost || holdsControls(state, viewer.token);
}

/** None while the holder sits a game out. */
export function controllersSeat(state: TableState): Player | undefined {
  return state.players.find(({ token }) => holdsControls(state, token));
}

export function controlsFor(player: Player | undefined): Controls {
  return player?.token ? { name: player.name, token: player.token } : null;
}

/** The controls once a person's token is replaced, or with null is given up. */
export function controlsAfter(
  state: TableState,
  old: string | null | undefined,
  token: string | null,
): Controls {
  if (!state.controls || !holdsControls(state, old)) return state.controls;
  return token === null ? null : { ...state.controls, token };
}
