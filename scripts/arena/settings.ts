import { randomInt } from 'node:crypto';
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { keysOf, MAX_PLAYERS, MIN_PLAYERS, SCORING_PRESETS } from '../../shared/engine';
import { BOT_LEVELS, type BotLevel } from '../../shared/protocol';

const SCORINGS = keysOf(SCORING_PRESETS);

export const USAGE = `Usage: npm run arena -- --opponent FILE [options]
       npm run arena -- --against L [--scoring S] [options]
       npm run arena -- --calibrate [options]

  --opponent FILE  a module whose default export picks a move; see docs/bots.md
  --against L      play our own bots of that level instead
  --scoring S      ${SCORINGS.join(', ')} (default standard)
  --calibrate      check the hints' chances in self-play instead
  --level L        ${BOT_LEVELS.join(', ')} (default expert)
  --players N      ${MIN_PLAYERS} to ${MAX_PLAYERS.cards} (default 4)
  --deals N        games, each played once from every seat (default 160)
  --seed N         the first deal's number (default: drawn at random)
  --threads N      (default: one for each core)
  --json           end with the figures as one line of JSON`;

export interface Settings {
  /** Null when calibrating. */
  readonly opponent: { readonly file: string } | { readonly level: BotLevel } | null;
  readonly scoring: keyof typeof SCORING_PRESETS;
  readonly level: BotLevel;
  readonly players: number;
  readonly deals: number;
  readonly seed: number;
  readonly threads: number;
  readonly json: boolean;
}

export function wholeNumber(name: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new Error(`--${name} must be a whole number from ${least} to ${most}, not "${text}".`);
}

function oneOf<Word extends string>(name: string, text: string, words: readonly Word[]): Word {
  const word = words.find((each) => each === text);
  if (!word) throw new Error(`--${name} must be one of ${words.join(', ')}, not "${text}".`);
  return word;
}

/** npm runs scripts in the package's folder, and notes where the command was typed. */
function existingFile(path: string): string {
  const file = resolve(process.env.INIT_CWD ?? '.', path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`);
  return file;
}

/** Null asks for the usage. Throws an error that says what is wrong. */
export function readSettings(args: readonly string[]): Settings | null {
  const { values } = parseArgs({
    args: [...args],
    options: {
      opponent: { type: 'string' },
      against: { type: 'string' },
      scoring: { type: 'string', default: 'standard' },
      threads: { type: 'string', default: String(availableParallelism()) },
      calibrate: { type: 'boolean', default: false },
      level: { type: 'string', default: 'expert' },
      players: { type: 'string', default: '4' },
      deals: { type: 'string', default: '160' },
      seed: { type: 'string', default: String(randomInt(1e9)) },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (values.help) return null;
  const { opponent, against, calibrate } = values;
  if ([opponent !== undefined, against !== undefined, calibrate].filter(Boolean).length !== 1)
    throw new Error('Give either --opponent FILE, --against L or --calibrate.');
  const scoring = oneOf('scoring', values.scoring, SCORINGS);
  // An outside bot is not told the scoring, and the hints' odds are fitted to the standard one.
  if (scoring !== 'standard' && against === undefined) throw new Error('--scoring needs --against L.');
  const ours = against === undefined ? null : { level: oneOf('against', against, BOT_LEVELS) };
  return {
    opponent: opponent === undefined ? ours : { file: existingFile(opponent) },
    scoring,
    level: oneOf('level', values.level, BOT_LEVELS),
    threads: wholeNumber('threads', values.threads, 1, 256),
    players: wholeNumber('players', values.players, MIN_PLAYERS, MAX_PLAYERS.cards),
    deals: wholeNumber('deals', values.deals, 1, 1e6),
    seed: wholeNumber('seed', values.seed, 0, 1e9),
    json: values.json,
  };
}
