// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { GAME_PRESETS } from '../../../shared/engine';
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
  within,
} from '../../../testing/page';
import { StagedGame } from '../../../testing/stage';

async function openPicker(names: string[]) {
  const game = new StagedGame({ names });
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
  for (const toggle of within(top()).getAllByRole('switch')) await click(toggle);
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
    .toEqual({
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
    });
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
