// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { fill, openPage, press, screen, shown, textsIn, waitFor } from '../../testing/page';
import { StagedGame, type Staging } from '../../testing/stage';
import { useTableStore } from '../stores/table';

const SLOWLY = { timeout: 40_000 };

/** Kari and Per share the page, and Ola has a phone of his own. */
async function sharedPage(staging: Partial<Staging> = {}) {
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules: { hands: [2, 2] }, ...staging });
  await openPage(game, 0);
  const table = useTableStore();
  await table.addPlayer({ type: 'join', name: 'Per' });
  return { game, table };
}

const cardsShown = () =>
  [...document.querySelectorAll<HTMLElement>('[data-slot]')].map(({ dataset }) => dataset.slot).sort();
const handOf = (game: StagedGame, seat: number) => [...game.seenBy(seat).game!.round!.hand].sort();

async function coveredFor(name: string) {
  await shown();
  await waitFor(() =>
    expect(document.querySelector<HTMLElement>('.hand-cover')?.dataset.coverFor).toBe(name),
  );
  expect(cardsShown()).toEqual([]);
  expect(textsIn('[role="log"]').join()).not.toMatch(/You hold|forehead/);
  const { game, prompt } = useTableStore().snapshot!;
  expect([game!.round!.hand, game!.round!.sealedBid, prompt]).toEqual([[], null, null]);
  expect((game!.round!.foreheads ?? []).filter(Boolean)).toEqual([]);
}

/** As a keyboard or a screen reader presses the button that a finger must hold. */
async function look() {
  screen.getByRole('button', { name: 'Hold to see the cards' }).click();
  await shown();
}

async function approve(game: StagedGame) {
  await shown();
  game.host.send({ type: 'answer-claim', claim: game.host.snapshot.manage!.claims[0]!.id, approve: true });
  await shown();
}

test('up to four people take seats on one device, and a refused name costs none of them', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'] });
  await openPage(game, 0);
  const table = useTableStore();
  expect((await table.addPlayer({ type: 'join', name: 'Ola' })).error).toBe('name-taken');
  for (const name of ['Per', 'Liv', 'Nils']) {
    await press('Add a player on this device');
    await fill('Name', name);
    await press('Add the player');
    await waitFor(() => expect(table.people.at(-1)!.name).toBe(name));
    await shown();
  }
  expect(textsIn('.people-bar bdi')).toEqual(['Kari', 'Per', 'Liv', 'Nils']);
  expect(game.host.snapshot.players.map(({ away }) => away)).toEqual(Array(5).fill(false));
  await press('Add a player on this device');
  screen.getByText(/4 people already play on this device/);
});

test('each seals a bid in turn behind the cover, and a tap alone does not lift it', async () => {
  const { game } = await sharedPage();
  await game.playTo('bidding');
  await coveredFor('Kari');
  await press('Hold to see the cards');
  await coveredFor('Kari');
  await look();
  expect(cardsShown()).toEqual(handOf(game, 0));
  game.bidFor(0, 1);
  await coveredFor('Per');
  screen.getByRole('heading', { name: /Hand over to Per/ });
  await look();
  expect(cardsShown()).toEqual(handOf(game, 2));

  // Kari wants another look, although the table waits for Per.
  await press('Kari');
  await coveredFor('Kari');
  await look();
  expect(cardsShown()).toEqual(handOf(game, 0));
});

test('a reload, a new deal and a take-back each put the cover back', async () => {
  const { game, table } = await sharedPage();
  await game.playTo('lead');
  await coveredFor('Kari');
  await look();
  table.reconnect();
  await waitFor(() => expect(table.people).toHaveLength(2));
  await coveredFor('Kari');

  await game.playTo('last-card');
  await coveredFor('Per');
  await look();
  for (let cards = 0; cards < 2; cards++)
    game.host.send({ type: 'take-back', play: game.host.snapshot.manage!.takeBack!.id });
  await coveredFor('Kari');

  await look();
  game.host.send({ type: 'redeal' });
  await coveredFor('Kari');
});

test('at a private table all come back after the host was gone, and covered after the game was put aside', async () => {
  const { game, table } = await sharedPage({ private: true });
  await game.playTo('bidding');
  await coveredFor('Kari');
  await look();
  for (const { viewer, snapshot } of game.table.connections)
    if (snapshot.you.player === 0 || snapshot.you.player === 2) viewer.link.close('table-closed');
  await game.clock.settle();
  expect(game.host.snapshot.players.map(({ away }) => away)).toEqual([true, false, true]);
  await waitFor(() => expect(game.host.snapshot.players.some(({ away }) => away)).toBe(false), SLOWLY);

  const { gameId } = game.host.snapshot.table;
  game.host.send({ type: 'to-lobby' });
  await shown();
  game.host.send({ type: 'resume', game: gameId! });
  await coveredFor('Kari');
  expect(table.people).toHaveLength(2);
});

test('the host’s laptop picks up names from a score pad, and keeps the controls', async () => {
  const game = new StagedGame({ names: [], mode: 'pad' });
  for (const name of ['Mormor', 'Morfar']) game.host.send({ type: 'add-player', name });
  game.host.send({ type: 'configure', mode: 'cards' });
  await openPage(game, 'host');
  const table = useTableStore();
  for (const name of ['Mormor', 'Morfar']) {
    await press('Add a player on this device', new RegExp(name));
    await waitFor(() => expect(table.people.at(-1)?.name).toBe(name));
    await shown();
  }
  await press('Start the game');
  await coveredFor('Mormor');
  expect(game.host.snapshot.players.some(({ away, lent }) => away || lent)).toBe(false);
});

test('any phone can let someone who is away sit out, and a bot finishes their round', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'], rules: { hands: [2, 2] } });
  await game.playTo('lead');
  await game.players[0]!.drop();
  await openPage(game, 1);
  await screen.findByText('Kari is away, and the table is waiting', {}, SLOWLY);
  await press('Let Kari sit out');
  await waitFor(() => expect(game.host.snapshot.players[0]).toMatchObject({ sitsOut: true, standIn: true }));
});

test('the cover hides the foreheads, since one of them is the next person’s own card', async () => {
  const { game, table } = await sharedPage({ rules: { hands: [1], forehead: true } });
  await game.playTo('bidding');
  await coveredFor('Kari');
  await look();
  expect(table.snapshot!.game!.round!.foreheads![2]).toBe(game.seenBy(1).game!.round!.foreheads![2]);
  game.bidFor(0, 0);
  await coveredFor('Per');
});

test('when one moves to a phone of their own, the other stays, and is covered until they look', async () => {
  const { game, table } = await sharedPage();
  await game.playTo('bidding');
  game.bidFor(0, 0);
  await coveredFor('Per');
  await look();
  game.visit().send({ type: 'claim', player: table.me!.id });
  await approve(game);
  await coveredFor('Kari');
  screen.getByText(/Per’s seat has moved to another device. The host allowed it./);
  table.reconnect();
  await coveredFor('Kari');

  await look();
  game.host.send({ type: 'redeal' });
  await shown();
  expect(cardsShown()).toEqual(handOf(game, 0));
});

test('the controls are the device’s, whoever is looking', async () => {
  const { game, table } = await sharedPage();
  game.host.send({ type: 'give-controls', player: table.people[1]!.id });
  await shown();
  expect(table.me!.name).toBe('Kari');
  await press('Start the game');
  await waitFor(() => expect(game.host.snapshot.table.stage).toBe('playing'));
});

test('a loan waits for a yes, is told, and ends when the own phone wakes', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola', 'Per'] });
  await game.playTo('bidding', 2);
  await openPage(game, 0);
  const table = useTableStore();
  game.bidFor(0, 0);
  await game.players[2]!.drop();
  await table.addPlayer({ type: 'claim', player: game.players[2]!.id, loan: true });
  await screen.findByText(/You have asked to let Per play here/, {}, SLOWLY);
  expect(cardsShown()).toEqual(handOf(game, 0));
  await approve(game);
  await coveredFor('Per');
  screen.getByText(/Per is borrowing Kari’s device. The host allowed it./);
  await look();
  game.bringBack(2);
  await coveredFor('Kari');
  screen.getByText(/Per’s own device has the seat again./);
  expect(table.people).toHaveLength(1);
});

test('a phone that loses its seat says who allowed it, until that is answered', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'] });
  await game.playTo('bidding');
  await openPage(game, 0);
  const table = useTableStore();
  const [kari, ola] = game.players;
  game.host.send({ type: 'give-controls', player: ola!.id });
  game.visit().send({ type: 'claim', player: kari!.id });
  ola!.send({ type: 'answer-claim', claim: ola!.snapshot.manage!.claims[0]!.id, approve: true });
  await screen.findByText(/Kari’s seat has moved to another device. Ola allowed it./);
  await press('OK');
  table.reconnect();
  await waitFor(() => expect(table.status).toBe('connected'));
  await shown();
  expect(screen.queryByText(/has moved/)).toBeNull();
});

test('someone who is not in a game that is continued has their seat again when their own game is', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules: { hands: [2, 2] } });
  await openPage(game, 0);
  const table = useTableStore();
  const peopleAre = (...names: string[]) =>
    waitFor(() => expect(table.people.map(({ name }) => name)).toEqual(names), SLOWLY);
  function startAndPutAside() {
    game.host.send({ type: 'start' });
    const { gameId } = game.host.snapshot.table;
    game.host.send({ type: 'to-lobby' });
    return { type: 'resume', game: gameId! } as const;
  }
  const withoutPer = startAndPutAside();
  await shown();
  await table.addPlayer({ type: 'join', name: 'Per' });
  const withPer = startAndPutAside();

  for (const reloads of [false, true]) {
    game.host.send(withoutPer);
    await peopleAre('Kari');
    if (reloads) table.reconnect();
    await peopleAre('Kari');
    await shown();
    await look();
    game.host.send(withPer);
    await peopleAre('Kari', 'Per');
    await coveredFor('Kari');
  }

  game.host.send(withoutPer);
  await peopleAre('Kari');
  game.host.send({ type: 'to-lobby' });
  await shown();
  await table.addPlayer({ type: 'join', name: 'Liv' });
  await peopleAre('Kari', 'Liv');
  game.host.send(withPer);
  await peopleAre('Kari', 'Per');
});
