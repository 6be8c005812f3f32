import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fromRoot } from '../scripts/machine/paths';
import { lacks } from '../scripts/testing/needs';
import { expect, test } from './support/fixtures';

const CLI = fromRoot('out/main/cli.js');
const ON_LOOPBACK = ['--port', '0', '--bind', '127.0.0.1', '--no-mdns'];

let folder: string;
let running: ChildProcess | undefined;

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'bondebridge-command-'));
});

test.afterEach(() => {
  running?.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
});

function bondebridge(args: string[], locale = 'en_GB.UTF-8') {
  return spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: locale },
    timeout: 60_000,
  });
}

/** Resolves, once the table is open, with the way to read all that was printed. */
async function hosting(flags: string[], before: string[] = []) {
  const [program, ...args] = [...before, process.execPath, CLI, 'host', '--data', folder, ...flags];
  running = spawn(program, args, {
    env: { ...process.env, LC_ALL: 'en_GB.UTF-8', PATH: folder + delimiter + process.env.PATH },
  });
  let printed = '';
  running.stdout!.setEncoding('utf8').on('data', (text) => (printed += text));
  await expect.poll(() => printed).toContain('Ctrl+C');
  return () => printed;
}

test('the version is the package’s, and help comes in the language of the terminal', () => {
  const { version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  expect(bondebridge(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(bondebridge(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage:') });
  expect(bondebridge(['--help'], 'nb_NO.UTF-8').stdout).toContain('Bruk:');
});

test('a mistake is named on the error stream, with exit code 2', () => {
  expect(bondebridge(['host', '--port', 'åtti'], 'nb_NO.UTF-8')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: '--port må være et helt tall fra 0 til 65535, ikke «åtti».\nSe: bondebridge --help\n',
  });
});

test('a file in place of the data folder is refused and left as it is', () => {
  const file = join(folder, 'notes');
  writeFileSync(file, 'mine');
  expect(bondebridge(['host', ...ON_LOOPBACK, '--data', file])).toMatchObject({
    status: 1,
    stderr: `${file} is not a folder. Choose another with --data.\n`,
  });
  expect(readFileSync(file, 'utf8')).toBe('mine');
});

test('a second host on the same saved games is refused', ({ host }) => {
  expect(bondebridge(['host', ...ON_LOOPBACK, '--data', host.dataDir])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already open'),
  });
});

test('so is one that comes by a link, with its own network and temporary folder, until the first is killed', async ({
  host,
}) => {
  test.skip(lacks('lan'));
  const link = join(folder, 'link');
  symlinkSync(host.dataDir, link);
  const elsewhere = ['netns', 'exec', 'guest2', 'env', `TMPDIR=${folder}`, process.execPath, CLI];
  const second = spawnSync('ip', [...elsewhere, 'host', ...ON_LOOPBACK, '--data', link], { timeout: 60_000 });
  expect(second.status).toBe(1);
  await host.kill();
  expect((await hosting([...ON_LOOPBACK, '--data', link]))()).toContain(link);
});

test('an address that this machine lacks is named', () => {
  test.skip(lacks('lan'));
  expect(bondebridge(['host', '--bind', '10.77.0.2', '--no-mdns', '--data', folder])).toMatchObject({
    status: 1,
    stderr: 'This machine does not have the address 10.77.0.2.\n',
  });
});

test('the address to join comes first, then the one to manage, then a code that scans', async () => {
  test.skip(lacks({ program: 'zbarimg' }));
  const lines = (await hosting(ON_LOOPBACK))().split('\n');
  const [joinUrl, manageUrl] = lines.map((line) => /http:\S+/.exec(line)?.[0]);
  expect(manageUrl).toMatch(new RegExp(`^${joinUrl}#secret=\\w{32}$`));
  expect(await (await fetch(`${joinUrl}info`)).json()).toMatchObject({ app: 'bondebridge' });

  // Each character is two squares, drawn light on a dark terminal.
  const squares = lines
    .filter((line) => /^[█▀▄ ]+$/.test(line))
    .flatMap((line) =>
      ['█▀', '█▄'].map((light) => [...line].map((block) => (light.includes(block) ? 0 : 1))),
    );
  const scale = <Item>(items: Item[]) => items.flatMap((item) => Array<Item>(6).fill(item));
  const pixels = scale(squares.map(scale));
  const picture = join(folder, 'code.pbm');
  writeFileSync(picture, `P1 ${pixels[0].length} ${pixels.length}\n${pixels.flat().join(' ')}\n`);
  expect(execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', picture]).toString().trim()).toBe(joinUrl);
});

for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  test(`${signal} closes the table in good order`, async () => {
    test.skip(lacks('posix'));
    const printed = await hosting(ON_LOOPBACK);
    running!.kill(signal);
    expect(await once(running!, 'close')).toEqual([0, null]);
    expect(printed()).toContain('The table is closed.');
  });
}

/** Takes the place of the system's program that holds off sleep. */
function fakeSleepBlocker(script: string) {
  const name = process.platform === 'darwin' ? 'caffeinate' : 'systemd-inhibit';
  writeFileSync(join(folder, name), `#!/bin/sh\ncd "${folder}"\n${script}`, { mode: 0o755 });
}

test('the computer is kept awake while it hosts, and no longer, even after a kill', async () => {
  test.skip(lacks('posix'));
  fakeSleepBlocker('for last; do :; done; touch awake; "$last"; rm awake');
  const printed = await hosting(ON_LOOPBACK);
  await expect.poll(() => existsSync(join(folder, 'awake'))).toBe(true);
  expect(printed()).toContain('lid open');
  expect(printed()).not.toContain('could not be kept awake');
  running!.kill('SIGKILL');
  await expect.poll(() => existsSync(join(folder, 'awake'))).toBe(false);
});

test('a computer that cannot be kept awake says so, and hosts all the same', async () => {
  test.skip(lacks('posix'));
  fakeSleepBlocker('exit 1');
  const printed = await hosting(ON_LOOPBACK);
  await expect.poll(printed).toContain('could not be kept awake');
  expect((await fetch(`${/http:\S+/.exec(printed())![0]}info`)).ok).toBe(true);
});

test('closing its terminal closes the table in good order, unless it runs under nohup', async () => {
  test.skip(lacks('linux', { program: 'script' }));
  const [log, pidFile] = [join(folder, 'bondebridge.log'), join(folder, 'pid')];
  const logged = () => (existsSync(log) ? readFileSync(log, 'utf8') : '');

  async function hostAndHangUp(before: string): Promise<number> {
    rmSync(log, { force: true });
    const host = `"${process.execPath}" "${CLI}" host --data . ${ON_LOOPBACK.join(' ')}`;
    const line = `echo $$ >pid; exec ${before} ${host}`;
    const terminal = spawn('script', ['-qc', line, '/dev/null'], { cwd: folder });
    await expect.poll(logged).toContain('Hosting at');
    terminal.kill('SIGKILL');
    await once(terminal, 'exit');
    return Number(readFileSync(pidFile, 'utf8'));
  }

  const pid = await hostAndHangUp('nohup');
  try {
    process.kill(pid, 'SIGHUP');
    expect((await fetch(`${/http:\S+/.exec(logged())![0]}/info`)).ok).toBe(true);
    expect(logged()).not.toContain('Stopped hosting');
  } finally {
    process.kill(pid, 'SIGTERM');
  }
  await expect.poll(logged).toContain('Stopped hosting');

  await hostAndHangUp('');
  await expect.poll(logged).toContain('Stopped hosting');
});

test('with no network the loopback address is printed, and the real one when it comes', async () => {
  test.skip(lacks('lan'));
  const printed = await hosting(
    ['--no-mdns'],
    ['unshare', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'],
  );
  expect(printed()).toMatch(/^Join the table: +http:\/\/127\.0\.0\.1:5252\/\n.*no network yet/s);

  const plugIn = `ip link add wlan0 type veth peer name router && ip address add 10.77.9.1/24 dev wlan0 &&
    ip link set router up && ip link set wlan0 up`;
  execFileSync('nsenter', ['--target', String(running!.pid), '--net', 'sh', '-c', plugIn]);
  await expect.poll(printed).toMatch(/Join the table: +http:\/\/10\.77\.9\.1:5252\/\nManage/);
});
