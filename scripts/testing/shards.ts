import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fromRoot } from '../machine/paths';
import { run, type CommandLine } from '../machine/run';
import { hasTestLan, runOnTestBed } from '../machine/test-bed';

const FOLDER = 'test-results';
const REPORTS = `${FOLDER}/reports`;
const MOST_SHARDS = 4;

/** Deals the tests as cards are dealt. Neighbours in a file take about as long, so each shard gets its share. */
export function deal<Item>(items: readonly Item[], shards: number): Item[][] {
  const hands = Array.from({ length: Math.min(shards, items.length) }, (): Item[] => []);
  for (const [index, item] of items.entries()) hands[index % shards]?.push(item);
  return hands;
}

/** On the test bed, since a test that finds no LAN or screen there fails as soon as its file is read. */
async function listTests(playwright: CommandLine): Promise<string[]> {
  const path = fromRoot(FOLDER, 'list.txt');
  const output = openSync(path, 'w');
  const code = await runOnTestBed([...playwright, '--list', '--reporter=list'], { place: 1, output });
  closeSync(output);
  const listing = readFileSync(path, 'utf8');
  if (code === 0) return listing.match(/^ *\[\w+\] › .*/gm) ?? [];
  console.error(listing);
  return [];
}

/** Runs the end-to-end tests in one shard for each core, each on a LAN of its own. With no such LAN, it is one shard. */
export async function runShards(project: string, filters: readonly string[]): Promise<number> {
  const playwright = ['playwright', 'test', `--project=${project}`] as const;
  rmSync(fromRoot(FOLDER), { recursive: true, force: true });
  mkdirSync(fromRoot(REPORTS), { recursive: true });
  const tests = await listTests([...playwright, ...filters]);
  if (tests.length === 0) return 1;

  const shards = hasTestLan() ? Math.min(availableParallelism(), MOST_SHARDS) : 1;
  const codes = await Promise.all(
    deal(tests, shards).map((share, shard) => {
      const name = `${FOLDER}/shard-${shard + 1}`;
      writeFileSync(fromRoot(`${name}.txt`), share.join('\n'));
      return runOnTestBed([...playwright, `--test-list=${name}.txt`, `--output=${name}`], {
        place: shard + 1,
        env: { PLAYWRIGHT_BLOB_OUTPUT_FILE: fromRoot(REPORTS, `${shard + 1}.zip`) },
      });
    }),
  );
  return Math.max(...codes);
}

/** Playwright's own summary of all the shards. */
export function summariseShards(): Promise<number> {
  return run(['playwright', 'merge-reports', '--reporter=dot', REPORTS]);
}
