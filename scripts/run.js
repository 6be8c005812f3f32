// Runs scripts/commands/NAME.ts. Plain JavaScript, since a fresh clone has nothing that reads TypeScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** Vite's requirement: 20.19, 22.12 or anything later. */
function isNodeRecent() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

function arePackagesInstalled() {
  const installed = readJson('node_modules/.package-lock.json').packages ?? {};
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

function installPackages() {
  console.log('Installing the packages…');
  // `npm install --global` hands its own settings down to the build of a git address.
  const settings = ['--include=dev', '--global=false', '--location=project', '--prefix=.', '--dry-run=false'];
  const quickly = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];
  const verb = existsSync('node_modules') ? 'install --no-save' : 'ci';
  // Through a shell, because npm is a batch file on Windows.
  const { status } = spawnSync(['npm', verb, ...settings, ...quickly].join(' '), {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) fail('The packages could not be installed. The first run needs the internet.');
}

if (!isNodeRecent()) fail(`Building needs Node.js 20.19, 22.12 or newer, and this is ${process.version}.`);
if (!arePackagesInstalled()) installPackages();

const [name, ...args] = process.argv.slice(2);
(await import('tsx/esm/api')).register();
const { main } = await import(`./commands/${name}.ts`);
process.exitCode = await main(args);
