import portraits from 'virtual:faces';
import { expect, test } from 'vitest';
import { FACES, MOODS } from '../../../shared/protocol';
import { portraitOf } from './portrait';

test('every animal has a head and eyes, and no two portraits are alike in any mood', () => {
  for (const face of FACES) {
    expect(portraits[face]?.shapes.length, face).toBeGreaterThan(2);
    expect(portraits[face]?.eyes.length, face).toBeGreaterThan(0);
  }
  const shapes = FACES.flatMap((face) =>
    MOODS.map((mood) =>
      portraitOf({ name: '', face }, mood)
        .map(({ path }) => path)
        .join(),
    ),
  );
  expect(new Set(shapes).size).toBe(FACES.length * MOODS.length);
});
