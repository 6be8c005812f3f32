// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { completeRules, GAME_PRESETS, STANDARD_RULES, VARIANTS } from '../../../shared/engine';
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
  within,
} from '../../../testing/page';
import { StagedGame } from '../../../testing/stage';

async function openPicker(names: string[], mode?: 'pad') {
  const game = new StagedGame({ names, mode });
  await openPage(game, 'host');
  await press('Change the rules');
  return game;
}

const alerts = () => textsIn('[role="alert"]', top()).join(' ');
const choose = (group: RegExp, name: string) =>
  click(within(screen.getByRole('radiogroup', { name: group })).getByRole('radio', { name }));

test('ready-made games and variants are one click each', async () => {
  const game = await openPicker(['Kari', 'Ola', 'Per']);
  await press(/International Oh Hell/);
  expect(game.host.snapshot.table.rules).toEqual(GAME_PRESETS.international);
  expect(textsIn('.rules-summary').join()).toContain('Bids in turn');
  expect(within(screen.getByRole('list', { name: /Rounds/ })).getAllByRole('listitem')).toHaveLength(19);

  await press(/Standard game/, /Kortere spill/, /Pannerunden/, /Bildekort gir ingen/, /Squares/);
  expect(top().textContent).toContain('With 3 players: 153 tricks in all.');
  expect(textsIn('.rules-summary').join()).toContain('17 rounds');
});

test('every field can be set, and a choice that cannot work says why and changes nothing', async () => {
  const game = await openPicker([]);
  await press(/Toerne som markører/, /a turned card decides/);
  expect(alerts()).toMatch(/only be markers with fixed trump/);
  screen.getByRole('button', { name: /a turned card decides/, pressed: false });

  await click(screen.getByText('All the rules'));
  await choose(/Bids are made/, 'In turn');
  await choose(/Who must keep/, 'Left of dealer');
  expect(alerts()).toMatch(/With bids in turn/);
  await screen.findByRole('radio', { name: 'Dealer', checked: true }, { timeout: 20_000 });

  await choose(/Hand sizes/, 'Down and up');
  await select(/Largest hand/, '7 cards');
  for (const name of [
    /turning round/,
    /forehead/,
    /The twos mark/,
    /Also in one-card/,
    /Square the/,
    /Misses in a row/,
  ])
    await click(within(top()).getByRole('switch', { name }));
  await choose(/How trump is chosen/, 'Drawn');
  await choose(/Who plays the first card/, 'Highest bid');
  await choose(/A miss scores/, 'Growing minus');
  await fill(/Points for a hit/, '101');
  expect(alerts()).toBe('Type a whole number from 0 to 100.');
  await fill(/Points for a hit/, '20');
  await fill(/Added for each trick/, '2');
  await fill(/Points for a zero bid/, '0');
  await fill(/Penalty for/, '3');

  await expect
    .poll(() => game.host.snapshot.table.rules)
    .toEqual(
      completeRules({
        ladder: 'down-up',
        peak: 7,
        repeatTurn: false,
        trump: 'drawn',
        twosAsMarkers: false,
        forehead: true,
        bidding: 'in-turn',
        hook: 'dealer',
        hookOneCard: false,
        firstLead: 'highest-bid',
        scoring: {
          base: 20,
          perTrick: 2,
          squared: true,
          zeroBid: 0,
          miss: 'growing',
          penalty: 3,
          streakPenalty: true,
        },
      }),
    );
});

test('the house rules of real tables can all be set, and saved by name', async () => {
  const game = await openPicker(['Kari', 'Ola', 'Per'], 'pad');
  await click(screen.getByText('All the rules'));
  await choose(/Hand sizes/, 'Own ladder');
  expect(screen.getByLabelText<HTMLInputElement>('Cards in each round').value).toBe('1–10, 10–1');
  await fill('Cards in each round', '4 - 2,5');
  await choose(/Decks/, '2');
  await choose(/Who deals next/, 'The worst miss');
  await choose(/How many trumps/, '2');
  await select('Trump 1', 'Spades');
  await select('Trump 2', 'No trump');
  await choose(/Small rounds/, '1–2 cards');
  await choose(/A miss scores/, 'Doubling minus');
  await press('Add a run', 'Add a run', 'Add a run', 'Remove run 1');
  await click(within(screen.getByRole('group', { name: 'Run 2' })).getByRole('radio', { name: 'Misses' }));
  await fill('Every second warning costs', '10');
  await fill('Keep these as house rules', 'Klubben');
  await press('Save');

  const runs = [
    { of: 'hits', length: 6, points: 10 },
    { of: 'misses', length: 7, points: -10 },
  ] as const;
  const rules = completeRules({
    hands: [4, 3, 2, 5],
    decks: 2,
    nextDealer: 'worst-miss',
    trumpOrder: ['S', null],
    noTrumpUpTo: 2,
    scoring: { miss: 'doubling', penalty: 5, runs, secondWarning: 10 },
  });
  expect(game.store.table!.houseRules).toEqual([{ name: 'Klubben', rules }]);
  expect(game.seenBy(0).table).toMatchObject({ rules, rulesName: 'Klubben', rulesProblem: null });
  expect(textsIn('.round-ladder b')).toEqual([...'4325']);
  expect(textsIn('.score-examples .points')).toEqual(['13', '10', '−5', '−15', '−35', '+10', '−10', '−10']);
  expect(screen.getByLabelText<HTMLInputElement>('Cards in each round').value).toBe('4 - 2,5');

  expect(alerts()).toBe('');

  // With dealt cards, what only the pad has is out of sight, unless it stops the game.
  game.host.send({ type: 'configure', mode: 'cards' });
  await shown();
  expect(game.seenBy(0).table.rulesProblem).toBe('decks-need-pad');
  expect(alerts()).toMatch(/The app deals from one deck/);
  await choose(/Decks/, '1');
  expect(top().textContent).not.toMatch(/Decks|warning/);
});

test('Done keeps house rules whose name is typed, and stays open to say why it cannot', async () => {
  const game = await openPicker(['Kari', 'Ola']);
  await press(/Forehead round/);
  await fill('Keep these as house rules', 'vanlig  spill');
  await press('Done');
  expect(alerts()).toMatch(/A ready-made game or a variant has that name/);
  await fill('Keep these as house rules', 'Hytta');
  await press('Done');
  const kept = [{ name: 'Hytta', rules: completeRules({ forehead: true }) }];
  expect([top(), game.store.table!.houseRules]).toEqual([document.body, kept]);

  await press('Change the rules', /Squares/);
  await fill('Keep these as house rules', 'hytta');
  await press('Done');
  expect(alerts()).toMatch(/other house rules by that name/);
  expect(game.store.table!.houseRules).toEqual(kept);
  expect(game.host.ask({ type: 'save-house-rules', ...kept[0]!, name: 'Standard game' })).toBe('name-taken');
});

test('a ready-made scoring keeps the house’s runs and warnings', async () => {
  const game = await openPicker(['Kari', 'Ola'], 'pad');
  const own = { runs: [{ of: 'hits', length: 8, points: 30 }], secondWarning: 10 } as const;
  game.host.send({ type: 'set-rules', rules: completeRules({ scoring: { ...own, base: 20 } }) });
  await shown();
  await press(/Five for zero/);
  expect(game.host.snapshot.table.rules).toEqual(completeRules({ scoring: { ...own, zeroBid: 5 } }));
  screen.getByRole('button', { name: /Five for zero/, pressed: true });
});

test('the rules page says how many of this table’s rounds have a trump', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'] });
  await openPage(game, 0);
  await press('How to play');
  for (const [rules, said] of [
    [{}, 'In most rounds'],
    [VARIANTS['always-spades'], 'In every round'],
    [{ peak: 4 }, 'In some rounds'],
    [{ peak: 3 }, 'At other tables'],
  ] as const) {
    game.host.send({ type: 'set-rules', rules: completeRules(rules) });
    await shown();
    expect(top().textContent).toContain(said);
  }
});

test('a ladder that cannot be read stays as typed, says why, and stops Done', async () => {
  const game = await openPicker(['Kari', 'Ola']);
  await click(screen.getByText('All the rules'));
  await choose(/Hand sizes/, 'Own ladder');
  const { hands } = game.host.snapshot.table.rules;
  const field = screen.getByLabelText<HTMLInputElement>('Cards in each round');
  await user.clear(field);
  await user.type(field, '12 11 20');
  game.seat('Per');
  await shown();
  await press('Done');
  expect(alerts()).toMatch(/from 1 to 17 cards, not .?20/);
  expect([field.value, document.activeElement]).toEqual(['12 11 20', field]);
  expect(game.host.snapshot.table.rules.hands).toEqual(hands);

  await choose(/Hand sizes/, 'Up and down');
  await press('Done');
  expect([top(), game.host.snapshot.table.rules]).toEqual([document.body, STANDARD_RULES]);
});

test('a variant that is switched off gives back what it changed, also after the picker was closed', async () => {
  const game = await openPicker(['Kari', 'Ola']);
  const own = completeRules({ hands: [3, 9], peak: 7, trump: 'drawn', trumpOrder: ['H', 'S'] });
  game.host.send({ type: 'set-rules', rules: own });
  await shown();
  await press(/Kortere spill/, /Spar er alltid/, 'Done', 'Change the rules');
  expect(game.host.snapshot.table.rules).toMatchObject({ hands: null, trumpOrder: ['S'] });
  await press(/Kortere spill/, /Spar er alltid/);
  expect(game.host.snapshot.table.rules).toEqual(own);
});

test('the twos take any order of the four suits, and say why they take no other', async () => {
  const game = await openPicker(['Kari', 'Ola']);
  await press(/Toerne som markører/, /Spar er alltid/);
  expect(alerts()).toMatch(/all four suits, once each/);
  await click(screen.getByText('All the rules'));
  await select('Trump 1', 'Spades');
  expect([alerts(), game.host.snapshot.table.rules.trumpOrder]).toEqual(['', ['S', 'D', 'H', 'C']]);
  await choose(/How many trumps/, '3');
  expect(alerts()).toMatch(/all four suits, once each/);
});

test('the twos lie on the display in the order of the trumps', async () => {
  const rules = { twosAsMarkers: true, trumpOrder: ['S', 'H', 'D', 'C'] } as const;
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules });
  await game.playTo('bidding');
  await openPage(game, 'display');
  const markers = [...document.querySelectorAll<HTMLElement>('.trump-markers [data-card]')];
  expect(markers.map(({ dataset }) => dataset.card)).toEqual(['2S', '2H', '2D', '2C']);
});

test('a player finds the name of the house rules on the sheet', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'], rules: { peak: 2 } });
  game.host.send({ type: 'save-house-rules', name: '<b>Hytta', rules: completeRules({ peak: 2 }) });
  await game.playTo('bidding');
  await openPage(game, 0);
  await press('Menu', /Score sheet/);
  expect(top().textContent).toMatch(/Rules: .?<b>Hytta/);
});

test('the rules are checked again when someone joins or leaves', async () => {
  const game = await openPicker(['Kari', 'Ola', 'Ingrid', 'Per']);
  await press(/Toerne som markører/);
  const [fifth] = game.seat('Åse');
  await shown();
  expect(alerts()).toMatch(/five or more players/);
  expect(game.host.ask({ type: 'start' })).toBe('markers-need-four-or-fewer');
  fifth.send({ type: 'leave' });
  await shown();
  expect(alerts()).toBe('');

  game.seat('Åse', 'Jo', 'Liv');
  await shown();
  expect(top().textContent).toContain('14 rounds');
});

test('the rules page gives the hands that a latecomer leaves room for', async () => {
  const names = ['Kari', 'Ola', 'Ingrid', 'Per', 'Liv'];
  const game = new StagedGame({ names, mode: 'pad', rules: { ladder: 'down' } });
  await game.playTo('bidding');
  game.host.send({ type: 'pad', action: { type: 'arrive', name: 'Åse', seat: 0, points: 0 } });
  await openPage(game, 'host');
  await press('Menu', /Rules/);
  expect(top().textContent).toContain('With 6 players now at the table, nobody gets more than 8 cards.');
  expect(textsIn('.round-ladder b')).toEqual([...'8887654321']);
});
