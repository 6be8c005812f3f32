import * as z from 'zod/mini';
import { MAX_FILE_BYTES, parseJson, type FileProblem } from '../protocol';
import { hasNewerRules } from '../protocol/rules';
import {
  cardsEventSchema,
  FORMAT,
  FORMAT_VERSION,
  headerSchema,
  padEventSchema,
  type Header,
} from './format';
import { eventFromVersion2, headerFromVersion1 } from './migrations';
import { checkHeader, startRecord, stepRecord, type GameEvent, type GameRecord } from './record';
import { sanitizeEntry, sanitizeHeader } from './sanitize';

/** `line` counts from 1, as an editor shows it. */
export type RecordProblem = Omit<FileProblem, 'file'>;

export type ReadResult =
  | {
      readonly ok: true;
      readonly record: GameRecord;
      /** The number of a last line that was cut short by a crash, and is left out. */
      readonly torn: number | null;
    }
  | { readonly ok: false; readonly problem: RecordProblem };

const versionSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

export function failedRead(
  cause: RecordProblem['cause'],
  line: number | null = null,
  detail: string | null = null,
): ReadResult {
  return { ok: false, problem: { cause, line, detail } };
}

/** The field that a schema first finds fault with, such as `players.1.name`. Null if it is the whole line. */
function faultyField([issue]: readonly z.core.$ZodIssue[]): string | null {
  if (issue?.code === 'invalid_union' && issue.path.length === 0) {
    const ofThatType = issue.errors.find((issues) => issues.every(({ path }) => path[0] !== 'type'));
    return ofThatType ? faultyField(ofThatType) : 'type';
  }
  return issue?.path.join('.') || null;
}

function readHeader(json: unknown, version: number, line: number): ReadResult {
  if (version > FORMAT_VERSION || (version > 1 && hasNewerRules(json))) return failedRead('newer-version');
  const { data: header, error } = headerSchema.safeParse(version === 1 ? headerFromVersion1(json) : json);
  if (!header) return failedRead('damaged', line, faultyField(error.issues));
  const problem = checkHeader(header);
  if (problem === 'bad-sheet')
    return failedRead('damaged', line, header.dealer < header.players.length ? 'carried' : 'dealer');
  return problem
    ? failedRead('bad-rules', line, problem)
    : { ok: true, record: startRecord(sanitizeHeader(header)), torn: null };
}

function withoutEndingZeros(line: string): string {
  let end = line.length;
  while (line[end - 1] === '\0') end--;
  return line.slice(0, end);
}

/** Reads a saved game and checks every move. A BOM, any kind of line end and blank lines make no difference. */
export function readRecord(text: string): ReadResult {
  if (text.length > MAX_FILE_BYTES) return failedRead('too-large');
  const lines = text.split(/\r\n|\n|\r/).map((line) => line.trim());
  const first = lines.findIndex((line) => line !== '');
  const firstLine = lines[first] ?? '';
  const header = parseJson(firstLine);
  const version = versionSchema.safeParse(header).data?.version;
  if (version === undefined)
    return firstLine.includes(`"${FORMAT}"`)
      ? failedRead(
          'damaged',
          first + 1,
          header === undefined ? null : faultyField(versionSchema.safeParse(header).error?.issues ?? []),
        )
      : failedRead('not-a-game');
  const start = readHeader(header, version, first + 1);
  if (!start.ok) return start;

  let record = start.record;
  let torn: number | null = null;
  const schema = record.mode === 'cards' ? cardsEventSchema : padEventSchema;
  const events: GameEvent[] = [];
  const last = lines.map((line) => line !== '').lastIndexOf(true);
  for (const [index, line] of lines.entries()) {
    if (index <= first || line === '') continue;
    // A power cut leaves a last line with no end, or with zeros where the disk never got its part.
    const isCut = index === last && (index === lines.length - 1 || line.includes('\0'));
    const json = parseJson(isCut ? withoutEndingZeros(line) : line);
    torn = json === undefined && isCut ? index + 1 : null;
    if (torn) break;
    const { data, error } = schema.safeParse(json);
    if (!data) return failedRead('damaged', index + 1, json === undefined ? null : faultyField(error.issues));
    const event = sanitizeEntry(version < 3 ? eventFromVersion2(data, record) : data);
    const outcome = stepRecord(record, event);
    if (!outcome.ok) return failedRead('illegal-move', index + 1, outcome.refusal);
    record = outcome.state;
    events.push(event);
  }
  return { ok: true, record: { ...record, events } as GameRecord, torn };
}

export function writeLine(entry: Header | GameEvent): string {
  return `${JSON.stringify(entry)}\n`;
}

export function writeRecord({ header, events }: { header: Header; events: readonly GameEvent[] }): string {
  return [header, ...events].map(writeLine).join('');
}
