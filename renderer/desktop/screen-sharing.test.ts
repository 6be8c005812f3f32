import { expect, test } from 'vitest';
import type { Snapshot } from '../../shared/protocol';
import type { DesktopState } from '../../shared/protocol/bridge';
import { mayShowHandToOthers } from './screen-sharing';

const HOST_WITH_COMPANY = {
  game: {} as object | null,
  stage: 'playing',
  player: 0 as number | null,
  isHost: true,
  other: 'human',
  screens: 1,
  display: 'closed',
};

test.each<[string, boolean, Partial<typeof HOST_WITH_COMPANY>]>([
  ['a host with company and one screen', true, {}],
  ['a guest with the table display on their only screen', true, { isHost: false, display: 'window' }],
  ['a guest', false, { isHost: false }],
  ['a host with a second screen', false, { screens: 2 }],
  ['a host alone with bots', false, { other: 'bot' }],
  ['a host with no seat', false, { player: null }],
  ['a host keeping score', false, { game: null }],
  ['a host whose game is over', false, { stage: 'finished' }],
])('%s is warned: %s', (_who, isWarned, changes) => {
  const { game, stage, player, isHost, other, screens, display } = { ...HOST_WITH_COMPANY, ...changes };
  const snapshot = {
    game,
    table: { stage },
    you: { player, isHost },
    players: [{ kind: 'human' }, { kind: other }],
  };
  expect(mayShowHandToOthers(snapshot as unknown as Snapshot, { screens, display } as DesktopState)).toBe(
    isWarned,
  );
});
