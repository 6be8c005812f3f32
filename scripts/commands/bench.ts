import { fromRoot } from '../machine/paths';
import { prepareTestBed, runOnTestBed } from '../machine/test-bed';
import { main as build } from './build';

/** `npm run bench`. */
export async function main(args: readonly string[]): Promise<number> {
  await prepareTestBed();
  if ((await build()) !== 0) return 1;
  return runOnTestBed([process.execPath, '--import', 'tsx', fromRoot('bench/index.ts'), ...args]);
}
