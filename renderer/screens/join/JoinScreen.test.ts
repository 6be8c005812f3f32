// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { fill, openPage, press, screen, textsIn } from '../../../testing/page';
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
