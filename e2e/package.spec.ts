import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { fromRoot } from '../scripts/machine/paths';
import { outputOf } from '../scripts/machine/run';
import { hostFromHome, launchApp, playWholeGame } from '../scripts/testing/app-process';
import { lacks } from '../scripts/testing/needs';
import { expect, logOf, test } from './support/desktop';
import { findWithZeroconf } from './support/lan';
import { Phone, PHONE } from './support/phone';

const printed = ([program, ...args]: readonly string[], settings = {}) =>
  execFileSync(program, args, { encoding: 'utf8', env: { ...process.env, FORCE_COLOR: '0', ...settings } });

/** Builds one target into the folder, and returns its file. */
function built(target: string, folder: string) {
  const flags = [`--target=${target}`, `--out=${folder}`, '--homepage=https://example.org'];
  // The test LAN cannot download fpm.
  const said = printed([process.execPath, fromRoot('scripts/run.js'), 'dist', ...flags], {
    CUSTOM_FPM_PATH: fromRoot('scripts/tools/fpm-by-dpkg-deb'),
  });
  expect(said).toContain(`Built ${target}`);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(`.${target}`))!,
  );
}

function unpackedBuild(folder: string) {
  const archive = built('tar.gz', folder);
  execFileSync('tar', ['-xzf', archive, '-C', folder]);
  return archive.replace(/\.tar\.gz$/, '');
}

function expectLeanAndHardened(build: string) {
  const resources = join(build, 'resources');
  expect(readdirSync(resources)).toEqual(['THIRD-PARTY-LICENCES.txt', 'app.asar']);
  const packed = outputOf(['asar', 'list', join(resources, 'app.asar')]);
  expect(`${packed}\n`.replace(/^\/out(\/(main|preload|renderer).*)?\n/gm, '')).toBe('/package.json\n');

  const licences = readFileSync(join(resources, 'THIRD-PARTY-LICENCES.txt'), 'utf8');
  for (const name of [
    'ws',
    '@vue/runtime-core',
    '@lucide/vue',
    '@fontsource-variable/inter',
    '@letele/playing-cards',
  ]) {
    expect(licences).toContain(`\n${name} `);
  }

  const fuses = stripVTControlCharacters(
    outputOf(['electron-fuses', 'read', '--app', join(build, 'bondebridge')])!,
  );
  for (const fuse of ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments']) {
    expect(fuses).toContain(`${fuse} is Disabled`);
  }
  expect(fuses).toContain('OnlyLoadAppFromAsar is Enabled');
}

test('the unpacked Linux build speaks the system’s language, hosts an expert bot, is found, serves a phone and resumes @long', async ({
  lab,
  device,
}) => {
  test.skip(lacks('lan', 'electron', 'zeroconf', { program: '7za' }));
  const build = unpackedBuild(lab.folder());
  expectLeanAndHardened(build);

  for (const language of ['nn_NO', 'da_DK']) {
    const app = await launchApp([join(build, 'bondebridge')], lab.folder(), language);
    lab.atEnd(app.kill);
    await app.withWindow((page) => expect(page.getByRole('button', { name: 'Åpne et bord' })).toBeVisible());
    await app.kill();
  }

  const dataDir = lab.folder();
  async function openTable(button?: RegExp) {
    const app = await launchApp([join(build, 'bondebridge')], dataDir);
    lab.atEnd(app.kill);
    const { origin, secret } = await app.withWindow((page) => hostFromHome(page, button));
    return { app, port: Number(new URL(origin).port), manager: await lab.client(origin, { secret }) };
  }

  const { app, port, manager } = await openTable();
  expect(findWithZeroconf(lab.machine())).toMatchObject({ addresses: ['10.77.0.1'], port });

  const phone = await Phone.join(await device(`http://10.77.0.1:${port}`, PHONE), 'Kari');
  await manager.send({ type: 'add-bot', level: 'expert' });
  await manager.send({ type: 'configure', pace: 'instant' });
  await manager.send({ type: 'set-rules', rules: { ...manager.snapshot.table.rules, peak: 4 } });
  await manager.send({ type: 'start' });
  while (manager.snapshot.game!.results.length < 2) await phone.move();
  await phone.nextTurn();
  const hand = () =>
    phone.cards.locator('[data-card]').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  const before = { hand: await hand(), results: manager.snapshot.game!.results };

  await app.kill();
  const resumed = (await openTable(/Continue the game/)).manager;
  await resumed.until(({ players }) => !players[0].away);
  expect({ hand: await hand(), results: resumed.snapshot.game!.results }).toEqual(before);

  await phone.playGame();
  const { game } = await resumed.until(({ table }) => table.stage === 'finished');
  expect(game!.results).toHaveLength(8);
  // A bot whose thread cannot start from the archive would play on by rule of thumb, and say so only here.
  expect(logOf(dataDir)).toContain('Hosting at');
  expect(logOf(dataDir)).not.toMatch(/failed|Unexpected/);
});

test('the deb installs with apt, plays a game, and is removed with all but the games @long', async ({
  lab,
}) => {
  test.skip(lacks('lan', 'electron', { program: 'apt-get' }));
  expect(spawnSync('dpkg', ['--status', 'bondebridge']).status, 'Remove your own deb first').toBe(1);
  const apt = (...words: string[]) =>
    printed(['apt-get', '-qq', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120', ...words]);
  const installed = [
    '/opt/Bondebridge',
    '/usr/bin/bondebridge',
    '/etc/alternatives/bondebridge',
    '/usr/share/applications/bondebridge.desktop',
    '/usr/share/mime/packages/bondebridge.xml',
    '/usr/share/icons/hicolor/256x256/apps/bondebridge.png',
  ];
  const dataDir = lab.folder();

  apt('install', built('deb', lab.folder()));
  try {
    expect(installed.filter((path) => existsSync(path))).toEqual(installed);
    const app = await launchApp(['/usr/bin/bondebridge'], dataDir);
    lab.atEnd(app.kill);
    await app.withWindow((page) => playWholeGame(page, dataDir));
    await app.kill();
  } finally {
    apt('purge', 'bondebridge');
  }
  expect(installed.filter((path) => existsSync(path))).toEqual([]);
  expect(readdirSync(join(dataDir, 'games'))).toHaveLength(1);
});
