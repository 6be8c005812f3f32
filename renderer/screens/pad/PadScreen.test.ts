// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { STANDARD_RULES, type Rules } from '../../../shared/engine';
import {
  click,
  fill,
  openPage,
  press,
  screen,
  select,
  shown,
  textsIn,
  top,
  user,
} from '../../../testing/page';
import { StagedGame } from '../../../testing/stage';
import { useTableStore } from '../../stores/table';

const GO_ON = 'Write the result';
const SCORE = 'Score the round';

async function openPad(rules: Partial<Rules> = {}) {
  const game = new StagedGame({ names: [], mode: 'pad' });
  for (const name of ['Kari', 'Ola', 'Ingrid', 'Per']) game.host.send({ type: 'add-player', name });
  game.start(rules);
  await openPage(game, 'host');
  return game;
}

async function writeTricks() {
  await click(screen.getByRole('switch', { name: 'Just mark who missed' }));
}

const question = () => textsIn('.pad-question').join();
const totals = () => textsIn('main .pad-rows .total').map((total) => Number(total.replace('−', '-')));
const rows = () => textsIn('main .pad-rows tbody th').join(' | ');

test('slips are named, the hook can be overruled, and undo takes it all back', async () => {
  await openPad({ ladder: 'down', peak: 5, trump: 'drawn' });
  await writeTricks();
  for (const [buttons, said] of [
    [[SCORE], 'Choose trump first.'],
    [['hearts', 2, 0, SCORE], 'No bid is written for Ingrid and Per.'],
    [[1, 2], 'The bids add up. Kari must change.'],
    [['Let the bids stand', GO_ON, 'Kari made it', SCORE], 'No tricks are written for Ola, Ingrid and Per.'],
    [[0, 1], 'That leaves 2 tricks for Per.'],
    [[1, SCORE], 'The tricks come to 4, but the round has 5.'],
  ] as const) {
    await press(...buttons);
    expect(question()).toBe(said);
  }
  await press('Per made it', SCORE);
  expect(totals()).toEqual([12, 10, 11, 12]);

  await press('Undo', 'Undo');
  screen.getByRole('button', { name: 'Tricks for Per: 1' });
  expect(totals()).toEqual([0, 0, 0, 0]);
});

test('a scorer who also plays seals a bid like everyone else', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'], mode: 'pad', rules: { ladder: 'down', peak: 7 } });
  game.host.send({ type: 'give-controls', player: game.players[0]!.id });
  await game.playTo('bidding');
  await openPage(game, 0);

  await press('Bid in secret', 3);
  expect(game.seenBy(1).pad!.round).toMatchObject({ hasBid: [true, false], bids: [null, null] });
  await game.playTo('lead');
  await shown();
  screen.getByRole('button', { name: 'Bid for Kari: 3' });
});

test('players leave, return and change seats, and their scores follow', async () => {
  await openPad();
  await press(1, 0, 1, 0, GO_ON, 'Ingrid missed', SCORE);

  await press('Players and seats', 'Kari leaves the table', 'Move Per up', 'Close');
  expect(rows()).toMatch(/^Ola.*deals \| Per.*leads \| Ingrid$/);
  expect(totals()).toEqual([10, 10, 0]);

  await press('Players and seats', 'Seat again: Kari');
  await select('Dealer this round', 'Ingrid');
  await fill('Name', ' kari ');
  await press('Seat the player');
  expect(top().textContent).toContain('already has that name');
  await press('Close');
  expect(rows()).toMatch(/^Kari.*leads \| Ola \| Per \| Ingrid.*deals$/);
  expect(totals()).toEqual([11, 10, 10, 0]);

  await press('Players and seats');
  await fill('Name', 'Åse');
  await press('Seat the player');
  expect([document.querySelector('dialog'), totals()]).toEqual([null, [11, 10, 10, 0, 0]]);
  await press('Undo');
  expect(totals()).toEqual([11, 10, 10, 0]);

  await press('Players and seats', 'Ola leaves the table');
  await fill('Name', 'ola');
  expect(top().textContent).toMatch(/Ola.? is back, and had 10/);
  await press('Seat the player');
  expect(rows()).toMatch(/^Kari.* \| Per.* \| Ingrid.* \| Ola/);
  expect(totals()).toEqual([11, 10, 0, 10]);

  await press('Players and seats', 'Ola leaves the table');
  await fill('Starting score', '25');
  await fill('Name', 'Ola');
  await press('Seat the player');
  expect(totals()).toEqual([11, 10, 0, 25]);

  await press(1, 'Players and seats');
  expect(top().textContent).toContain('Seats change between rounds');
  expect(
    screen.getByRole('button', { name: 'Move Per up' }).matches(':disabled, [aria-disabled="true"]'),
  ).toBe(true);
});

const lines = () => textsIn('.is-adjustment .score-sheet-note > :not(.player-mark)').join(' ');

test('every second warning costs, and removing one moves the cost', async () => {
  await openPad({ scoring: { ...STANDARD_RULES.scoring, secondWarning: 10 } });
  await press('Give a warning', /^Ola/);
  expect(totals()).toEqual([0, 0, 0, 0]);
  screen.getByRole('img', { name: '1 warning' });
  await press('Give a warning', /^Ola.*−10/, 'Give a warning', /^Ola/);
  expect(totals()).toEqual([0, -10, 0, 0]);
  expect(lines()).toBe('Ola Warning 1 Ola −10 Warning 2 Ola Warning 3');

  await press(/^Change:.*Warning 1/);
  await select('Player', 'Per');
  await fill('Note', 'Peeked');
  await press('Write it down');
  expect(lines()).toBe('Per Warning 1: Peeked Ola Warning 1 Ola −10 Warning 2');
  await press(/^Change:.*Ola.*Warning 1/, 'Remove from the sheet');
  expect([lines(), totals()]).toEqual(['Per Warning 1: Peeked Ola Warning 1', [0, 0, 0, 0]]);
  await press('Undo');
  screen.getByText(/removing the line for .?Ola/);
  expect(totals()).toEqual([0, -10, 0, 0]);
});

test('an adjustment and a starting score can be changed, and no warning is offered without the rule', async () => {
  const game = await openPad();
  expect(screen.queryByRole('button', { name: 'Give a warning' })).toBeNull();
  game.host.send({ type: 'pad', action: { type: 'adjust', player: 0, points: -5, note: 'Revoke' } });
  game.host.send({ type: 'pad', action: { type: 'arrive', name: 'Åse', seat: 4, points: 20 } });
  await shown();
  await press(/^Change:.*Revoke/);
  await fill('Points', 'seven');
  await press('Write it down');
  expect(top().textContent).toContain('whole number');
  await fill('Points', '7');
  await press('Write it down', /^Change:.*Starting score/);
  await fill('Points', '25');
  await press('Write it down');
  expect(lines()).toBe('Kari −7 Revoke Åse +25 Starting score');

  // The line that is open goes, and the dialog must not pass on to the next.
  await press(/^Change:.*Revoke/);
  game.host.send({ type: 'pad', action: { type: 'remove-adjustment', index: 0 } });
  await shown();
  expect([document.querySelector('dialog'), totals()]).toEqual([null, [0, 0, 0, 0, 25]]);
});

test('after the last bid there are no keys, only the bids, their sum and who leads', async () => {
  const game = await openPad({ ladder: 'down', peak: 5 });
  await press(2, 2, 0, 3);
  expect([textsIn('.large-bids .bid'), textsIn('.bid-sum b')]).toEqual([
    ['2', '2', '0', '3'],
    ['7 bid on 5'],
  ]);
  expect(question()).toMatch(/Kari.? leads/);
  await user.keyboard('1');
  await press('Bid for Ola: 2', /^Tapped twice/, 1);
  expect(game.host.snapshot.pad!.round).toMatchObject({
    bids: [2, 0, 3, 1],
    tricks: [null, null, null, null],
  });
});

const choose = (name: string) => click(screen.getByRole('radio', { name }));

test('a misdeal is written as it happened, or scored anyway, and the rest are zeros once all tricks are in', async () => {
  const game = await openPad({ ladder: 'down', peak: 2 });
  await writeTricks();
  await press(1, 1, 1, 0, GO_ON, 1, 1);
  expect(question()).toBe('That is every trick. The rest took none.');
  await press(1, 0);
  expect(question()).toBe('The tricks come to 3, but the round has 2.');
  await press('Change the cards');
  await choose('3');
  await press('Done', 'Let the bids stand', SCORE, 0, 0, 0, 0, GO_ON, 1, SCORE);
  expect(game.host.snapshot.pad).toMatchObject({ totals: [11, 21, 21, 20], unbalanced: [] });

  await press('Correct the sheet', /^Round 2\..*Change the round/, 'Add a round after');
  await press(0, 0, 0, 0, GO_ON, 0, 0, 0, 0, 'Score it anyway');
  expect(game.host.snapshot.pad).toMatchObject({ totals: [21, 31, 31, 30], unbalanced: [2] });
});

test('a round is skipped, added and given another trump, and a correction talks only of tricks', async () => {
  const game = await openPad({ ladder: 'down', peak: 5 });
  await press(/^Round 1\/5/, 'Skip this round', /^Round 1\/4/, 'Add a round after');
  await choose('6');
  await click(screen.getByRole('radio', { name: /spades/i }));
  await press('Done', /Change trump/, 'hearts', 2, 0, 1, 0, GO_ON, 'Ola missed', SCORE);
  expect(game.host.snapshot.plan.map(({ cards, trump }) => cards + (trump ?? '')).join(' ')).toBe(
    '4H 6S 3 2 1',
  );
  await press(/Correct round 1 for Ola/);
  expect(textsIn('tfoot tr > *', top()).filter(Boolean)).toEqual(['Tricks in all', '4/4']);
});

test('marks score a round for four with one miss in seven taps, and its tricks follow from the sum', async () => {
  const game = await openPad({ ladder: 'down', peak: 5 });
  await press(2, 0, 1, 1, GO_ON, 'Ola missed', SCORE);
  expect(totals()).toEqual([12, 0, 11, 11]);
  expect(game.host.snapshot.pad!.results[0]!.tricks).toEqual([2, 1, 1, 1]);

  await user.keyboard('11124{Enter}4{Enter}');
  await shown();
  expect(game.host.snapshot.pad!.results[1]!.tricks).toEqual([1, 1, 1, 1]);
  expect(totals()).toEqual([23, 11, 22, 11]);
});

test('marks that cannot be true are named, and several leave their tricks unknown until corrected', async () => {
  const game = await openPad({ ladder: 'down', peak: 5 });
  for (const [buttons, said] of [
    [[4, 0, 2, 1, GO_ON], 'Who missed?'],
    [[SCORE], 'With these bids somebody must have missed. Mark who.'],
    [['Ola missed'], 'Who else missed?'],
    [[SCORE], 'These marks do not fit the bids. Check who missed.'],
    [['Ola missed', 'Kari missed'], 'If only Kari missed, it was with 2 tricks.'],
    [['Per missed'], '2 missed, and the rest made it.'],
  ] as const) {
    await press(...buttons);
    expect(question()).toBe(said);
  }
  expect(game.host.snapshot.bust).toEqual(['marked', null, null, 'marked']);
  await press(SCORE);
  const tricks = () => game.host.snapshot.pad!.results[0]!.tricks;
  expect([totals(), tricks()]).toEqual([
    [0, 10, 12, 0],
    [null, 0, 2, null],
  ]);
  expect(textsIn('.sheet-key').join()).toContain('Tricks unknown');

  await press(/Correct round 1 for Kari: ?Bid 4, missed, tricks unknown/, 'Kari missed');
  expect(top().textContent).toContain('These marks do not fit the bids');
  await press('Kari missed', 3);
  expect(tricks()).toEqual([3, 0, 2, 0]);
  await press('Done', 'Undo', 'Undo');
  screen.getByText('Undone: the mark for Kari in round 1.');
});

test('marks are not offered where it matters how far off a miss was', async () => {
  await openPad({ nextDealer: 'worst-miss' });
  await press(0, 0, 0, 0, GO_ON);
  expect(screen.queryByRole('switch')).toBeNull();
  expect(question()).toBe('How many tricks did Kari take?');
});

test('the scorer’s pad tells the story, until a table display does', async () => {
  const game = await openPad({ ladder: 'down', peak: 5 });
  await game.host.drop();
  const told = () => document.querySelector<HTMLElement>('.commentary-line')?.dataset.kind;
  await press(5, 1, 0, 0);
  expect(told()).toBe('all-in');
  await press(GO_ON, 'Ola missed', SCORE);
  expect(told()).toBe('big-hit');
  game.visit({});
  await shown();
  expect(told()).toBeUndefined();
});

function answerClaim(game: StagedGame, approve: boolean) {
  game.host.send({ type: 'answer-claim', claim: game.host.snapshot.manage!.claims[0]!.id, approve });
  return shown();
}

test('a phone that does not play asks for the pad, and keeps it through a lost connection', async () => {
  const game = new StagedGame({ names: [], mode: 'pad' });
  for (const name of ['Kari', 'Ola']) game.host.send({ type: 'add-player', name });
  await openPage(game, 'stranger');
  await press('Just keep the score');
  await fill('Your name', 'Bestemor');
  await press('Ask for the pad');
  await answerClaim(game, false);
  screen.getByText('The answer was no.');

  await press('Just keep the score', 'Ask for the pad');
  game.start();
  await shown();
  screen.getByText(/You have asked to keep the score/);
  await answerClaim(game, true);
  useTableStore().reconnect();
  await shown();
  await press(1, 1, GO_ON, 'Ola missed', SCORE);
  expect(game.host.snapshot).toMatchObject({
    pad: { totals: [11, 0] },
    table: { hasDisplay: false },
    manage: { claims: [], seatlessController: 'Bestemor' },
  });
});

test('the host is told what a scorer gets, and only a pad can be asked for', async () => {
  const ask = { type: 'claim', player: null, name: 'Bestemor', scorer: true } as const;
  expect(new StagedGame({ names: ['Kari'] }).visit({}).ask(ask)).toBe('wrong-phase');
  const game = await openPad();
  const phone = game.visit({});
  expect([phone.ask({ ...ask, name: ' ' }), phone.ask(ask)]).toEqual(['name-empty', null]);
  expect(phone.ask({ type: 'pad', action: { type: 'bid', round: 0, player: 0, bid: 1 } })).toBe(
    'not-allowed',
  );
  await shown();
  screen.getByText('The scorer can also run the table.');
  await press('Hand over the pad');
  expect(phone.snapshot.you).toMatchObject({ player: null, manages: true, claim: null });
});

test('someone who has left finds their own column from a phone', async () => {
  const game = new StagedGame({ names: [], mode: 'pad' });
  for (const name of ['Kari', 'Ola', 'Per']) game.host.send({ type: 'add-player', name });
  game.start();
  game.host.send({ type: 'pad', action: { type: 'reseat', seating: [0, 2] } });
  await openPage(game, 'stranger');
  await press(/Ola/);
  await answerClaim(game, true);
  expect(question()).toContain('You are away from the table');
  expect(textsIn('.pad-rows .yours bdi')).toEqual(['Ola']);
  game.host.send({ type: 'pad', action: { type: 'reseat', seating: [0, 1, 2] } });
  await shown();
  expect(question()).toMatch(/^.?(Kari|Per).? deals 1 card each\. What do you bid\?$/);
});
