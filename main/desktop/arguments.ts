import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

/** A game that was downloaded over plain http has `.txt` after its ending. */
const SAVED_GAME = /\.bondebridge(\.txt)?$/i;

export interface Launch {
  readonly dataDir: string | undefined;
  /** Saved games to open. */
  readonly files: readonly string[];
}

/** Linux file managers may hand over a file's URL. */
function pathOf(argument: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return argument;
  }
}

/** Chromium's own switches come in the same list, so whatever is unknown passes. */
export function readLaunch(args: readonly string[], workingDir: string): Launch {
  const { values, positionals } = parseArgs({
    args: [...args],
    options: { data: { type: 'string' }, 'user-data-dir': { type: 'string' } },
    strict: false,
    allowPositionals: true,
  });
  // Tools that drive Chromium know only the second name.
  const data = values.data ?? values['user-data-dir'];
  return {
    dataDir: typeof data === 'string' && data !== '' ? resolve(workingDir, data) : undefined,
    files: positionals
      .filter((argument) => SAVED_GAME.test(argument))
      .map((argument) => resolve(workingDir, pathOf(argument))),
  };
}
