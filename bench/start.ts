import { join } from 'node:path';
import { withFolder } from '../scripts/testing/temporary-folder';
import type { Effort, Figure } from './figure';
import { interleave, startMs } from './support/launching';

export const needs = ['electron'] as const;

export function measure({ repetitions }: Effort): Promise<Figure[]> {
  return withFolder(async (folder) => {
    const app = (): Promise<number> => startMs('bondebridge', join(folder, 'app'));
    const empty = (): Promise<number> => startMs('empty', join(folder, 'empty'));
    // The first start of each makes its profile and fills the disk cache.
    await interleave(1, app, empty);
    const [measured, value] = await interleave(repetitions, app, empty);
    const floor = { title: 'An empty Electron window', value };
    return [
      {
        key: 'startRatio',
        title: 'From launch to a usable home screen',
        unit: 'ms',
        measured,
        floor,
        target: 1.3,
      },
    ];
  });
}
