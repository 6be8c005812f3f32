import { fromRoot } from '../machine/paths';
import { run } from '../machine/run';

/** `npm run arena`: bots against bots. */
export function main(args: readonly string[]): Promise<number> {
  return run([process.execPath, '--import', 'tsx', fromRoot('scripts/arena.ts'), ...args]);
}
