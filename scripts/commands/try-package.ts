import { resolve } from 'node:path';
import { hostFromHome, launchApp } from '../testing/app-process';
import { withFolder } from '../testing/temporary-folder';

/** `node scripts/run.js try-package EXECUTABLE`: starts a packaged app, opens a table, and fetches its page. */
export function main([executable = '']: readonly string[]): Promise<number> {
  return withFolder(async (dataDir) => {
    const app = await launchApp([resolve(executable)], dataDir);
    try {
      const { origin } = await app.withWindow(hostFromHome);
      const { ok, status } = await fetch(origin);
      console.log(ok ? `${executable} starts and hosts.` : `The table's page answered ${status}.`);
      return ok ? 0 : 1;
    } finally {
      await app.kill();
    }
  });
}
