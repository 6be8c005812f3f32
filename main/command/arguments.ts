import { isIP } from 'node:net';
import { parseArgs } from 'node:util';

const OPTIONS = {
  port: { type: 'string' },
  bind: { type: 'string' },
  data: { type: 'string' },
  'no-mdns': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const MAX_PORT = 65535;

export interface HostCommand {
  readonly type: 'host';
  /** Undefined is the usual port or the next free one, and 0 is any free port. */
  readonly port: number | undefined;
  readonly bind: string | undefined;
  readonly data: string | undefined;
  readonly mdns: boolean;
}

export type Mistake =
  | 'unknown-command'
  | 'unknown-option'
  | 'missing-value'
  | 'unwanted-value'
  | 'extra-argument'
  | 'missing-file'
  | 'bad-port'
  | 'bad-address';

export type Command =
  | HostCommand
  | { readonly type: 'sheet'; readonly file: string }
  | { readonly type: 'help' | 'version' | 'nothing' }
  | { readonly type: 'mistake'; readonly mistake: Mistake; readonly word: string };

function mistaken(mistake: Mistake, word: string): Command {
  return { type: 'mistake', mistake, word };
}

function optionMistake(name: string, value: string | undefined, isInline: boolean): Mistake | null {
  if (!Object.hasOwn(OPTIONS, name)) return 'unknown-option';
  if (OPTIONS[name as keyof typeof OPTIONS].type === 'boolean') {
    return value === undefined ? null : 'unwanted-value';
  }
  // In `--data --no-mdns`, the folder was forgotten.
  return !value || (!isInline && value.startsWith('--')) ? 'missing-value' : null;
}

function hostCommand(options: ReadonlyMap<string, string | undefined>): Command {
  const port = options.get('port');
  const bind = options.get('bind');
  if (port !== undefined && (!/^\d+$/.test(port) || Number(port) > MAX_PORT)) {
    return mistaken('bad-port', port);
  }
  if (bind !== undefined && bind !== 'localhost' && !isIP(bind)) return mistaken('bad-address', bind);
  return {
    type: 'host',
    port: port === undefined ? undefined : Number(port),
    bind: bind === 'localhost' ? '127.0.0.1' : bind,
    data: options.get('data'),
    mdns: !options.has('no-mdns'),
  };
}

/** Reads the words after `bondebridge`. Node's own strict mode would complain in English only. */
export function parseCommand(args: readonly string[]): Command {
  const { tokens, positionals } = parseArgs({
    args: [...args],
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  const given = tokens.filter((token) => token.kind === 'option');
  const options = new Map(given.map(({ name, value }) => [name, value]));
  const [command, first, second] = positionals;

  if (options.has('help') || command === 'help') return { type: 'help' };
  if (options.has('version')) return { type: 'version' };
  for (const { name, rawName, value, inlineValue = false } of given) {
    const mistake = command === 'sheet' ? 'unknown-option' : optionMistake(name, value, inlineValue);
    if (mistake) return mistaken(mistake, rawName);
  }

  switch (command) {
    case undefined:
      return { type: 'nothing' };
    case 'host':
      return first === undefined ? hostCommand(options) : mistaken('extra-argument', first);
    case 'sheet':
      if (second !== undefined) return mistaken('extra-argument', second);
      return first ? { type: 'sheet', file: first } : mistaken('missing-file', command);
    default:
      return mistaken('unknown-command', command);
  }
}
