import { expect, test } from 'vitest';
import { pick, SEED, seededBelow } from '../../shared/engine/test-kit';
import { parseHostMessage, type Snapshot } from '../../shared/protocol';
import { garble } from '../../testing/bad-input';
import { StagedGame } from '../../testing/stage';
import { createMessageReader } from './message-reader';

async function textsOfGame() {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'], rules: { hands: [3, 1, 2] } });
  game.host.send({ type: 'give-controls', player: game.players[0]!.id });
  await game.playTo('finished');
  game.host.send({ type: 'to-lobby' });
  return game.players[0]!.texts;
}

test('every message, sound or garbled, is read as if it were checked whole', async () => {
  const [read, random] = [createMessageReader(), seededBelow(SEED)];
  const outcomes = new Set<boolean>();
  for (const text of await textsOfGame()) {
    for (let tries = 0; tries < 12; tries++) {
      const sent = pick([text, JSON.stringify(garble(JSON.parse(text), random))], random);
      const whole = parseHostMessage(sent);
      expect(read(sent), sent).toEqual(whole);
      outcomes.add(whole === null);
    }
  }
  expect(outcomes.size).toBe(2);
});

test('a card leaves all but the round as the same objects', async () => {
  const read = createMessageReader();
  const seen = (await textsOfGame()).map(read).filter((message) => message?.type === 'snapshot');
  const index = seen.findIndex(({ game }) => game?.round?.trick.length === 2);
  const partsOf = ({ table, players, you, plan, game }: Snapshot) => [
    table,
    players,
    you,
    plan,
    game!.results,
    game!.totals,
    game!.round!.bids,
    game!.round!.hand,
    game!.round!.trick,
  ];
  const before = partsOf(seen[index - 1]!);
  const changed = partsOf(seen[index]!).filter((part, place) => part !== before[place]);
  expect(changed.filter((part) => part !== seen[index]!.game!.round!.hand)).toEqual([
    seen[index]!.game!.round!.trick,
  ]);
});
