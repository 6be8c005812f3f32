import { resolve } from 'node:path';
import { launchApp, playWholeGame } from '../testing/app-process';
import { withFolder } from '../testing/temporary-folder';

/** `node scripts/run.js try-package EXECUTABLE`: starts a packaged app, and plays a whole game in its window. */
export function main([executable = '']: readonly string[]): Promise<number> {
  return withFolder(async (dataDir) => {
    const app = await launchApp([resolve(executable)], dataDir);
    try {
      await app.withWindow((page) => playWholeGame(page, dataDir));
      console.log(`${executable} starts, hosts and plays a game.`);
      return 0;
    } finally {
      await app.kill();
    }
  });
}
