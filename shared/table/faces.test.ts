import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isFinished, TestTable, type Visitor } from '../../testing/table';
import { resultOf } from '../book/result';
import { summarise } from '../book/summary';
import { faceForName, type Request } from '../protocol';
import { readRecord, writeRecord } from '../record';

const facesSeenBy = ({ snapshot }: Visitor) => snapshot.players.map(({ face }) => face);

function playersIn(text: string) {
  const read = readRecord(text);
  if (!read.ok) throw new Error('The game does not open');
  return resultOf(summarise(read.record)).players;
}

test('ten who do not pick get ten faces, and the first has the one of their name', () => {
  const table = new TestTable();
  table.host.send({ type: 'configure', mode: 'pad' });
  table.seat('Kari', 'Ola', 'Liv', 'Per', 'Åse', 'Jo', 'Siv', 'Odd', 'Rosa', 'Mikkel');
  expect(new Set(facesSeenBy(table.host)).size).toBe(10);
  expect(facesSeenBy(table.host)[0]).toBe(faceForName(' KARI'));
  expect(facesSeenBy(table.host)).not.toContain('pig');
});

test('bots have the faces of their names, and one that is no longer in use is replaced between games', () => {
  const table = new TestTable();
  for (let bot = 0; bot < 5; bot++) table.host.send({ type: 'add-bot' });
  expect(facesSeenBy(table.host)).toEqual(['cow', 'horse', 'fox', 'bear', 'dog']);
  table.host.send({ type: 'rename-player', player: table.host.snapshot.players[0]!.id, name: 'Staslin' });
  table.start();
  table.host.send({ type: 'to-lobby' });
  expect(table.host.snapshot.players[0]).toMatchObject({ name: 'Dagros', face: 'cow', level: 'normal' });
});

test('only a manager changes the face of someone else', () => {
  const table = new TestTable();
  const [kari, ola] = table.seat('Kari', 'Ola');
  const change: Request = { type: 'set-face', face: 'pig', player: kari.id };
  expect(ola.ask(change)).toBe('not-allowed');
  expect(table.visit().ask({ type: 'set-face', face: 'pig' })).toBe('not-seated');
  expect(table.host.ask({ ...change, player: 'nobody' })).toBe('no-such-player');
  table.host.send(change);
  expect(facesSeenBy(ola)[0]).toBe('pig');
});

test('the book has the faces and colours that a game ended with, and a later pick is for the next', async () => {
  const table = new TestTable();
  const [gone, kari, ola] = table.seat('Per', 'Kari', 'Ola');
  gone.send({ type: 'leave' });
  kari.send({ type: 'set-face', face: 'frog' });
  table.start({ ladder: 'down', peak: 1 });
  ola.send({ type: 'set-face', face: 'hen' });
  ola.send({ type: 'rename', name: 'Olav' });
  await table.playUntil([kari, ola], isFinished);
  kari.send({ type: 'set-face', face: 'bear' });

  const played = [
    { face: 'frog', look: 1 },
    { face: 'hen', look: 2 },
  ];
  expect(kari.snapshot.players).toMatchObject(played);
  expect(playersIn(writeRecord(table.record))).toMatchObject(played);
  table.host.send({ type: 'rematch' });
  expect(facesSeenBy(kari)).toEqual(['bear', 'hen']);
});

test('the players of a version 1 game get the faces of their names', () => {
  const people = playersIn(readFileSync('fixtures/pad-game.bondebridge', 'utf8'));
  expect(people.map(({ face }) => face)).toEqual(people.map(({ name }) => faceForName(name)));
  expect(faceForName('Kari')).toBe('reindeer');
});
