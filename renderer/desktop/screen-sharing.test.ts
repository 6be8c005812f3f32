import { expect, test } from 'vitest';
import type { Mode } from '../../shared/engine';
import type { DesktopState } from '../../shared/protocol/bridge';
import { StagedGame } from '../../testing/stage';
import { SECRET } from '../../testing/table';
import { mayShowHandToOthers } from './screen-sharing';

const HOST_WITH_COMPANY = {
  mode: 'cards' as Mode,
  isOver: false,
  hasSeat: true,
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
  ['a host with no seat', false, { hasSeat: false }],
  ['a host keeping score', false, { mode: 'pad' }],
  ['a host whose game is over', false, { isOver: true }],
])('%s is warned: %s', (_who, isWarned, changes) => {
  const { mode, isOver, hasSeat, isHost, other, exposure, display } = { ...HOST_WITH_COMPANY, ...changes };
  const game = new StagedGame({ names: other === 'bot' ? ['Kari'] : ['Kari', 'Ola'], mode });
  if (other === 'bot') game.host.send({ type: 'add-bot' });
  game.start();
  if (isOver) game.host.send({ type: 'end-game' });
  const { snapshot } = game.visit({
    token: hasSeat ? game.players[0]!.token : undefined,
    secret: isHost ? SECRET : undefined,
  });
  expect(mayShowHandToOthers(snapshot, { exposure, display } as DesktopState)).toBe(isWarned);
});
