import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../scripts/machine/paths';
import { lacks } from '../scripts/testing/needs';
import { withFolder } from '../scripts/testing/temporary-folder';
import { expect, test } from './support/fixtures';
import { TestHost } from '../testing/host';
import { Phone, PHONE } from './support/phone';

/** As in a user's own terminal, which has none of the settings that `npm test` hands down. */
function npm(words: string, cwd: string) {
  const settings = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle)|prefix$/i.test(name),
  );
  return execSync(`npm ${words} --prefer-offline --no-audit --no-fund --no-update-notifier`, {
    cwd,
    encoding: 'utf8',
    env: { ...Object.fromEntries(settings), ELECTRON_OVERRIDE_DIST_PATH: undefined },
    stdio: 'pipe',
  });
}

function tarball(folder: string) {
  npm(`pack --pack-destination "${folder}"`, fromRoot());
  return join(folder, readdirSync(folder)[0]);
}

/** Of the last commit. Its build tools come from npm's cache, since the test LAN reaches no registry. */
function gitAddress() {
  test.skip(lacks({ program: 'git' }));
  return `git+${pathToFileURL(fromRoot())}`;
}

function install(source: string, prefix: string): [string, ...string[]] {
  npm(`install --global --prefix "${prefix}" "${source}"`, prefix);
  const isWindows = process.platform === 'win32';
  const installed = join(prefix, isWindows ? '' : 'lib', 'node_modules/bondebridge');
  expect(readdirSync(installed).filter((name) => name !== 'README.md')).toEqual(['out', 'package.json']);
  // There the command is a batch file, which only a shell can start.
  return isWindows
    ? [process.execPath, join(installed, 'out/main/cli.js')]
    : [join(prefix, 'bin/bondebridge')];
}

for (const [from, source] of [
  ['the tarball', tarball],
  ['a git address', gitAddress],
] as const) {
  test(`installed from ${from}, it hosts a whole game @long`, ({ device }) =>
    withFolder(async (folder) => {
      const host = await TestHost.start({ command: install(source(folder), folder) });
      try {
        const display = await device(host.displayUrl);
        const phone = await Phone.join(await device(host.origin, PHONE), 'Kari');
        for (const level of ['easy', 'expert'] as const) await host.manager.send({ type: 'add-bot', level });
        await host.startGame({ peak: 4 });
        await phone.playGame();

        const { game } = await host.manager.until(({ table }) => table.stage === 'finished');
        expect(game!.results).toHaveLength(8);
        await expect(display.getByText('Kari').first()).toBeVisible();
      } finally {
        await host.stop();
      }
    }));
}
