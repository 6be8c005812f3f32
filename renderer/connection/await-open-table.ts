import { parseJson } from '../../shared/protocol';
import { awaitHost } from './await-host';
import { askForInfo } from './network';

async function isOpen(origin: string): Promise<boolean> {
  const info = parseJson(await askForInfo(origin).catch(() => ''));
  return typeof info === 'object' && info !== null && 'private' in info && info.private === false;
}

/** Waits until a private table needs no code, and returns a function that gives up. No code is guessed. */
export function awaitOpenTable(origin: string, opened: () => void): () => void {
  return awaitHost({ probe: () => isOpen(origin) }, opened);
}
