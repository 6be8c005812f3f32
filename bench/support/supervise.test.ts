import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { withFolder } from '../../scripts/testing/temporary-folder';
import type { Figure } from '../figure';
import { supervise } from './supervise';

function run(body: string, patienceMs?: number): Promise<Figure[]> {
  return withFolder((folder) => {
    const file = join(folder, 'benchmark.mjs');
    const progress = new URL('progress.ts', import.meta.url);
    const source = `import { doing } from '${progress.href}'; export async function measure(effort) { ${body} }`;
    writeFileSync(file, source);
    return supervise(pathToFileURL(file), { repetitions: 3 }, patienceMs);
  });
}

test('a benchmark gets its effort and gives its figures, whatever it leaves running', async () => {
  const figures = await run('setInterval(() => {}, 1000); return [{ measured: effort.repetitions }]');
  expect(figures).toEqual([{ measured: 3 }]);
});

test('a benchmark that hangs is ended, and its step is named', async () => {
  await expect(run("doing('waiting for the deal'); await new Promise(() => {})", 50)).rejects.toThrow(
    'hung for 0.05 s while waiting for the deal',
  );
});
