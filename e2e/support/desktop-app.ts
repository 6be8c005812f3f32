import { spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import {
  _electron,
  chromium,
  type BrowserContext,
  type ElectronApplication,
  type Page,
} from '@playwright/test';
import { findElectron } from '../../scripts/machine/electron';
import { fromRoot } from '../../scripts/machine/paths';
import { isRoot } from '../../scripts/machine/programs';
import type { Machine } from './lan';

export interface Laptop {
  /** The main window. */
  readonly page: Page;
  readonly context: BrowserContext;
  readonly dataDir: string;
  /** As a power cut would. */
  kill(): Promise<void>;
}

/** On the tests' own machine, where the main process can be reached too. */
export interface LocalLaptop extends Laptop {
  readonly app: ElectronApplication;
}

export const APP_ENV = { ...process.env, LANGUAGE: 'en_GB' } as Record<string, string>;

export function appArguments(dataDir: string): string[] {
  // Chromium's sandbox refuses to run as root, and a virtual display has no graphics card.
  return [
    ...(isRoot() ? ['--no-sandbox'] : []),
    '--disable-gpu',
    '--lang=en-GB',
    fromRoot(),
    '--data',
    dataDir,
  ];
}

/** Chromium's helpers write to the data folder until they end, and the error stream that they share closes then. */
function killerOf(child: ChildProcess): () => Promise<void> {
  const closed = new Promise<void>((resolve) => child.once('close', () => resolve()));
  return () => {
    // On Windows, Playwright starts the app through a shell, and killing that would leave the app running.
    if (process.platform !== 'win32') child.kill('SIGKILL');
    else if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    return closed;
  };
}

/**
 * Node's inspector interrupts running code, and loses its result if garbage is collected before that code
 * is done. So whatever a test evaluates in the main process first waits for the event loop.
 */
function evaluateBetweenTasks(app: ElectronApplication): void {
  for (const method of ['evaluate', 'evaluateHandle'] as const) {
    const evaluate = app[method].bind(app) as (code: unknown, argument: unknown) => never;
    const deferred = (code: unknown) =>
      // eslint-disable-next-line no-new-func -- Playwright sends the function on as text.
      new Function('...all', `return new Promise(setImmediate).then(() => (${String(code)})(...all))`);
    app[method] = (code: unknown, argument?: unknown) => evaluate(deferred(code), argument);
  }
}

export async function startHere(
  dataDir: string,
  extraArguments: string[] = [],
  env: Readonly<Record<string, string>> = {},
): Promise<LocalLaptop> {
  const args = [...appArguments(dataDir), ...extraArguments];
  const app = await _electron.launch({ executablePath: findElectron(), args, env: { ...APP_ENV, ...env } });
  const kill = killerOf(app.process());
  evaluateBetweenTasks(app);
  return {
    app,
    dataDir,
    page: await app.firstWindow(),
    context: app.context(),
    kill,
  };
}

export function debuggerUrl(child: ChildProcess): Promise<URL> {
  return new Promise((resolve, reject) => {
    child.on('exit', (code) => reject(new Error(`The app ended with ${code}`)));
    createInterface(child.stderr!).on('line', (line) => {
      const [, url] = /^DevTools listening on (\S+)/.exec(line) ?? [];
      if (url) resolve(new URL(url));
    });
  });
}

/** Carries one connection to the machine's loopback through a pipe, so that it outlives the machine's network. */
async function tunnelTo(machine: Machine, port: string): Promise<number> {
  const relay = `const socket = net.connect(${port}, '127.0.0.1').setNoDelay();
    socket.on('error', () => {}).on('close', () => process.exit());
    process.stdin.pipe(socket).pipe(process.stdout);`;
  const server = createServer({ noDelay: true }, (socket) => {
    server.close();
    const { stdin, stdout } = machine.spawn(process.execPath, ['-e', relay]);
    socket.on('error', () => stdin!.end()).pipe(stdin!.on('error', () => {}));
    stdout!.pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function startOn(machine: Machine, dataDir: string): Promise<Laptop> {
  const args = ['--remote-debugging-port=0', ...appArguments(dataDir)];
  const child = machine.spawn(findElectron()!, args, { env: APP_ENV, stdio: ['ignore', 'ignore', 'pipe'] });
  const kill = killerOf(child);
  try {
    const url = await debuggerUrl(child);
    url.port = String(await tunnelTo(machine, url.port));
    const context = (await chromium.connectOverCDP(url.href)).contexts()[0]!;
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    return { dataDir, page, context, kill };
  } catch (error) {
    await kill();
    throw error;
  }
}
