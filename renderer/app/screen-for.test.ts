import { expect, test } from 'vitest';
import type { Snapshot } from '../../shared/protocol';
import { StagedGame } from '../../testing/stage';
import { screenFor } from './screen-for';

/** What each one sees in the lobby, in a game, after it, and at a score pad. */
const seen: Record<'stranger' | 'player' | 'host', Snapshot>[] = [];
for (const [mode, moment] of [
  ['cards', () => true],
  ['cards', 'bidding'],
  ['cards', 'finished'],
  ['pad', 'bidding'],
] as const) {
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules: { peak: 1 }, mode });
  await game.playTo(moment);
  seen.push({ stranger: game.visit().snapshot, player: game.seenBy(0), host: game.host.snapshot });
}

test.each([
  ['a stranger', 'stranger', 'player', false, 'join join join join'],
  ['a watcher', 'stranger', 'player', true, 'lobby table result pad'],
  ['a player', 'player', 'player', false, 'lobby hand result pad'],
  ['a host with no seat', 'host', 'player', false, 'lobby table result pad'],
  ['a display', 'host', 'display', false, 'table table table table'],
] as const)('%s gets the right screen at each stage', (_, who, role, isWatching, screens) => {
  expect(seen.map((moment) => screenFor(moment[who], role, isWatching)).join(' ')).toBe(screens);
});
