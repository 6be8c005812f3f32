import { spawnSync } from 'node:child_process';
import which from 'which';
import { fromRoot } from './paths.ts';

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names: readonly string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Debian installs it for the system's own Python only. */
export function hasZeroconf(): boolean {
  return spawnSync('/usr/bin/python3', ['-c', 'import zeroconf']).status === 0;
}

export type OldChromiumVersion = 69 | 87 | 102;

export const OLD_CHROMIUM = ['bash', fromRoot('scripts/tools/old-chromium')] as const;

export function hasOldChromium(version: OldChromiumVersion): boolean {
  const [shell, tool] = OLD_CHROMIUM;
  return process.platform === 'linux' && spawnSync(shell, [tool, '--has', String(version)]).status === 0;
}

/** The Windows build of Node, under wine. Its first run fetches Node, so that must be outside the test LAN. */
export const WINDOWS_NODE = ['bash', fromRoot('scripts/tools/windows-node')] as const;
