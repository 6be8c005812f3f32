import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { WebSocket } from 'ws';
import { fromRoot } from '../scripts/machine/paths';
import { expect, test } from './support/fixtures';

const doc = readFileSync(fromRoot('docs/protocol.md'), 'utf8');

test('the client in the protocol’s manual plays a whole game', async ({ host }) => {
  const [, example] = /```js\n(.*?)```/s.exec(doc)!;
  const address = `${host.origin.replace('http', 'ws')}/ws`;
  runInNewContext(`${example!.replace(/ws:[^']+/, address)}\nsocket.onerror = () => {};`, { WebSocket });
  await host.manager.until(({ players }) => players.length === 1);
  await host.manager.send({ type: 'add-bot' });
  await host.startGame({ peak: 3, forehead: true });
  const { game } = await host.manager.until(({ table }) => table.stage === 'finished');
  expect(game!.results).toHaveLength(6);
});
