import { spawnSync } from 'node:child_process';
import which from 'which';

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
