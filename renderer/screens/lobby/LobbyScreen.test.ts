// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { click, openPage, press, screen, shown, textsIn } from '../../../testing/page';
import { StagedGame } from '../../../testing/stage';

const NAMES = ['Kari', 'Ola', 'Per'];

test('the host lets the first phone run the table in one press, and starts in one more', async () => {
  const game = new StagedGame({ names: NAMES });
  await openPage(game, 'host');
  await press('Let Kari run the table');
  expect(game.players[0]!.snapshot.you.manages).toBe(true);
  expect(textsIn('.foot [role="status"]')).toEqual(['Kari runs the table']);
  await press('Start the game');
  expect(game.host.snapshot.table.stage).toBe('playing');
});

test.each([
  ['Wait', undefined],
  ['Start without them', [0, 2]],
  ['Start anyway', [0, 1, 2]],
])('starting while someone is away asks first: "%s" deals to %j', async (answer, seating) => {
  const game = new StagedGame({ names: NAMES });
  await game.players[1]!.drop();
  await openPage(game, 'host');
  await press('Start the game');
  expect(textsIn('dialog p')[0]).toMatch(/^Ola is not connected/);
  await press(answer);
  expect(game.host.snapshot.game?.seating).toEqual(seating);
});

test.each(['host', 'display'] as const)(
  'the %s shows the seats clockwise, and follows a swap',
  async (role) => {
    const game = new StagedGame({ names: NAMES });
    await openPage(game, role);
    const around = () => ['bottom', 'left', 'right'].flatMap((edge) => textsIn(`.seat-plan .is-${edge}`));
    expect(around()).toEqual(NAMES);
    if (role === 'host') await press('Move Per', 'Swap with Kari');
    else game.host.send({ type: 'reorder', players: game.players.map(({ id }) => id).reverse() });
    await shown();
    expect(around()).toEqual(['Per', 'Ola', 'Kari']);
    expect(game.host.snapshot.players.map(({ name }) => name)).toEqual(around());
  },
);

test('a private table’s code shows beside its switch', async () => {
  const game = new StagedGame({ names: NAMES });
  await openPage(game, 'host');
  await click(screen.getByText('Table settings'));
  const privateSwitch = screen.getByRole('switch', { name: 'Private table' });
  await click(privateSwitch);
  expect(privateSwitch.nextElementSibling!.textContent).toContain(game.host.snapshot.table.code);
});
