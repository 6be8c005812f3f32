// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { fill, openPage, press, screen, shown, textsIn } from '../../../testing/page';
import { StagedGame } from '../../../testing/stage';
import { deviceStorage } from '../../connection/storage';

async function takeSeat(name: string) {
  const game = new StagedGame({ names: ['Åse Marie'] });
  await openPage(game, 'stranger');
  await fill('Your name', name);
  await press('Take a seat');
  return game.host.snapshot.players.map((player) => player.name);
}

test.each([
  ['   ', 'Type a name first.'],
  ['\u200b', 'Type a name first.'],
  ['x'.repeat(17), 'There is room for 16 characters.'],
  ['åse marie', 'already has that name'],
  [' ÅSEMARIE ', 'already has that name'],
  ['A\u030ase Marie', 'already has that name'],
])('the name "%s" is refused in words, and stays in the field', async (name, message) => {
  expect(await takeSeat(name)).toEqual(['Åse Marie']);
  expect(textsIn('[role="alert"]').join()).toContain(message);
  expect(screen.getByRole<HTMLInputElement>('textbox').value).toBe(name);
});

test('a joined emoji counts as one character', async () => {
  const families = '👨‍👩‍👧'.repeat(16);
  expect(await takeSeat(families)).toEqual(['Åse Marie', families]);
});

test('someone who does not pick gets the animal that was shown', async () => {
  const game = new StagedGame({ names: ['Kari'] });
  await openPage(game, 'stranger');
  await fill('Your name', 'Ola');
  const shown = document.querySelector('.face-button .player-mark')?.getAttribute('data-face');
  await press('Take a seat');
  expect(game.host.snapshot.players[1]).toMatchObject({ name: 'Ola', face: shown });
});

test('an animal is picked when joining, changed in the lobby, and remembered', async () => {
  const game = new StagedGame({ names: ['Kari'] });
  await openPage(game, 'stranger');
  await fill('Your name', 'Ola');
  await press(/Change animal/, 'Fox', 'Take a seat');
  expect(game.host.snapshot.players[1]?.face).toBe('fox');
  await press(/Change animal/, 'Pig');
  expect(game.host.snapshot.players[1]?.face).toBe('pig');
  expect(deviceStorage.read('face')).toBe('"pig"');
});

test('someone who waits for a yes is told who can give it, and what to do if they are away', async () => {
  const game = new StagedGame({ names: ['Kari', 'Ola'] });
  await game.playTo('bidding');
  await openPage(game, 'stranger');
  await press('Ola');
  const told = () => shown().then(() => textsIn('[role="status"]').join());
  expect(await told()).toContain('say yes on the computer that hosts the table');
  game.host.send({ type: 'give-controls', player: game.players[0]!.id });
  expect(await told()).toContain('Kari runs the table, and can say yes.');
  await game.players[0]!.drop();
  expect(await told()).toMatch(/ask them to wake their phone\. Anyone can say yes on the computer/);
  await game.host.drop();
  expect(await told()).toContain('Open the table on the computer that hosts it');
});

test.each([
  [390, 'Just watch', '.lobby'],
  [1024, 'Use as table display', '.table-screen'],
])('a screen %i px wide has one way to watch: "%s"', async (width, name, opened) => {
  vi.stubGlobal('innerWidth', width);
  await openPage(new StagedGame({ names: ['Kari'] }), 'stranger');
  expect(textsIn('.other-ways button')).toEqual([name]);
  await press(name);
  await vi.waitFor(() => expect(document.querySelector(opened)).not.toBeNull());
});
