import { expect, test } from 'vitest';
import { StagedGame } from '../../testing/stage';
import { identityAt, type Target } from './identity';
import { LOBBY, memoryStorage } from './test-kit';

const HOST = 'http://192.168.1.2:5252';
const SEATED = new StagedGame({ names: ['Kari'] }).seenBy(0);

/** Opens tabs that share one device's storage. */
function browser(pageOrigin = HOST) {
  const device = memoryStorage();
  return (target: Partial<Target> = {}, tab = memoryStorage()) =>
    identityAt({ origin: HOST, role: 'player', ...target }, { device, tab, pageOrigin });
}

test('a new tab comes back with the token, and a display never sends it', () => {
  const open = browser();
  open().seated('kari');
  const display = open({ role: 'display' });
  display.saw(LOBBY);
  expect(display.hello()?.token).toBeUndefined();
  expect(open().hello()?.token).toBe('kari');
});

test('the desktop app gives a token only to the host that made it', () => {
  const open = browser('app://bondebridge');
  open().seated('guest');
  open({ origin: 'http://127.0.0.1:5252', secret: 's' }).seated('own');
  expect(open({ origin: 'http://192.168.1.9:5252' }).hello()?.token).toBeUndefined();
  expect(open().hello()?.token).toBe('guest');
  expect(open({ origin: 'http://127.0.0.1:5253', secret: 's' }).hello()?.token).toBe('own');
});

test('a tab that slept while a newer one took the seat gives way', () => {
  const open = browser();
  const older = open();
  older.seated('kari');
  const newer = open();
  newer.saw(SEATED);
  expect(older.hello()).toBeNull();
  expect(newer.hello()?.token).toBe('kari');
});

test('two tabs that joined as two players stay two players, also through a reload', () => {
  const open = browser();
  const tab = memoryStorage();
  const [first, second] = [open({}, tab), open()];
  first.seated('kari');
  second.seated('ola');
  expect([first, second, open({}, tab)].map((each) => each.hello()?.token)).toEqual(['kari', 'ola', 'kari']);
});

test('a token that gives no seat is kept for when its game comes back, until the player is removed', () => {
  const open = browser();
  open().seated('old');
  open().saw(LOBBY);
  expect(open().hello()?.token).toBe('old');
  open().forgetToken();
  expect(open().hello()?.token).toBeUndefined();
});

test('the code follows the table', () => {
  const open = browser();
  const watcher = open({ code: '1111' });
  const { snapshot } = new StagedGame({ names: [], private: true }).host;
  watcher.saw(snapshot);
  expect([watcher, open(), open({ code: '3333' })].map((each) => each.hello()?.code)).toEqual([
    snapshot.table.code,
    snapshot.table.code,
    '3333',
  ]);
});

test('a join whose reply was lost is found again after a reload, and a refused one costs no token', () => {
  const open = browser();
  const tab = memoryStorage();
  const first = open({}, tab);
  first.seated('old');
  first.proposeToken();
  first.withdrawProposal();
  expect(first.hello()?.token).toBe('old');

  const proposed = first.proposeToken();
  const reloaded = open({}, tab);
  expect(reloaded.hello()?.token).toBe(proposed);
  reloaded.saw(SEATED);
  expect(open().hello()?.token).toBe(proposed);
});
