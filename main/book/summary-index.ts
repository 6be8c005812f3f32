import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { GameSummary } from '../../shared/book/summary';
import { yieldToEventLoop } from '../clock';

/** Raise it when a summary's shape or meaning changes. An index of any other version is built anew. */
const INDEX_VERSION = 5;

export interface IndexEntry {
  readonly file: string;
  /** The file's size and time of change when it was read. */
  readonly stamp: string;
  readonly summary: GameSummary;
}

export function indexPath(dataDir: string): string {
  return join(dataDir, 'book-index.jsonl');
}

/** The checksum vouches for the lines, which is far quicker than checking each against a schema. */
function firstLine(sha256: string): string {
  return JSON.stringify({ format: 'bondebridge-index', version: INDEX_VERSION, sha256 });
}

/** Empty when the index is missing, damaged or of another version: it is only a cache. */
export async function readIndex(dataDir: string): Promise<IndexEntry[]> {
  const text = await readFile(indexPath(dataDir), 'utf8').catch(() => '');
  const [first, ...lines] = text.trimEnd().split('\n');
  const hash = createHash('sha256');
  for (const line of lines) {
    hash.update(line);
    await yieldToEventLoop();
  }
  if (first !== firstLine(hash.digest('hex'))) return [];
  const entries: IndexEntry[] = [];
  for (const line of lines) {
    entries.push(JSON.parse(line) as IndexEntry);
    await yieldToEventLoop();
  }
  return entries;
}

export async function writeIndex(dataDir: string, entries: readonly IndexEntry[]): Promise<void> {
  const hash = createHash('sha256');
  const lines: string[] = [];
  for (const entry of entries) {
    const line = JSON.stringify(entry);
    hash.update(line);
    lines.push(line);
    await yieldToEventLoop();
  }
  const text = [firstLine(hash.digest('hex')), ...lines, ''].join('\n');
  // A write that is cut short fails the checksum, so the file needs no more care than this.
  await mkdir(dataDir, { recursive: true });
  await writeFile(indexPath(dataDir), text, { mode: 0o600 });
}
