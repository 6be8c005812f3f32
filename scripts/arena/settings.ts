import { randomInt } from 'node:crypto';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../shared/engine';
import { BOT_LEVELS, type BotLevel } from '../../shared/protocol';

export const USAGE = `Usage: npm run arena -- --opponent FILE [--level L] [--players N] [--deals N] [--seed N] [--json]
       npm run arena -- --calibrate [--players N] [--deals N] [--seed N] [--json]

  --opponent FILE  a module whose default export picks a move; see docs/bots.md
  --calibrate      check the hints' chances in self-play instead
  --level L        ${BOT_LEVELS.join(', ')} (default expert)
  --players N      ${MIN_PLAYERS} to ${MAX_PLAYERS.cards} (default 4)
  --deals N        standard games, each played once from every seat (default 160)
  --seed N         the first deal's number (default: drawn at random)
  --json           end with the figures as one line of JSON`;

export interface Settings {
  /** Null when calibrating. */
  readonly opponent: string | null;
  readonly level: BotLevel;
  readonly players: number;
  readonly deals: number;
  readonly seed: number;
  readonly json: boolean;
}

export function wholeNumber(name: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new Error(`--${name} must be a whole number from ${least} to ${most}, not "${text}".`);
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
  if (values.calibrate === (values.opponent !== undefined))
    throw new Error('Give either --opponent FILE or --calibrate.');
  const level = BOT_LEVELS.find((each) => each === values.level);
  if (!level) throw new Error(`--level must be one of ${BOT_LEVELS.join(', ')}, not "${values.level}".`);
  return {
    opponent: values.opponent === undefined ? null : existingFile(values.opponent),
    level,
    players: wholeNumber('players', values.players, MIN_PLAYERS, MAX_PLAYERS.cards),
    deals: wholeNumber('deals', values.deals, 1, 1e6),
    seed: wholeNumber('seed', values.seed, 0, 1e9),
    json: values.json,
  };
}
