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
  exposure: 'only-screen',
  display: 'closed',
};

test.each<[string, boolean, Partial<typeof HOST_WITH_COMPANY>]>([
  ['a host with company and one screen', true, {}],
  ['a guest with the table display on their only screen', true, { isHost: false, display: 'window' }],
  ['a guest', false, { isHost: false }],
  ['a host with a second screen', false, { exposure: 'private' }],
  ['a host whose screen is mirrored', true, { exposure: 'mirrored' }],
  ['a guest whose screen is mirrored', true, { isHost: false, exposure: 'mirrored' }],
  ['a host whose window may be on the TV', true, { exposure: 'maybe-tv', display: 'second-screen' }],
  ['a host alone with bots', false, { other: 'bot' }],
  ['a host with no seat', false, { player: null }],
  ['a host keeping score', false, { game: null }],
  ['a host whose game is over', false, { stage: 'finished' }],
])('%s is warned: %s', (_who, isWarned, changes) => {
  const { game, stage, player, isHost, other, exposure, display } = { ...HOST_WITH_COMPANY, ...changes };
  const snapshot = {
    game,
    table: { stage },
    you: { player, isHost },
    players: [{ kind: 'human' }, { kind: other }],
  };
  expect(mayShowHandToOthers(snapshot as unknown as Snapshot, { exposure, display } as DesktopState)).toBe(
    isWarned,
  );
});
