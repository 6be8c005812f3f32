import { spawnSync } from 'node:child_process';
import { fromRoot } from './paths.ts';

export type OldChromiumVersion = 69 | 87 | 102;

export const OLD_CHROMIUM = ['bash', fromRoot('scripts/tools/old-chromium')] as const;

export function hasOldChromium(version: OldChromiumVersion): boolean {
  const [shell, tool] = OLD_CHROMIUM;
  return process.platform === 'linux' && spawnSync(shell, [tool, '--has', String(version)]).status === 0;
}
