import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, type CommandLine } from '../machine/run';
import { ensureSystemPackages, FOR_QUICK_TESTS } from '../machine/system-packages';
import { prepareLongTests, prepareTestBed, runOnTestBed } from '../machine/test-bed';
import { runShards, summariseShards } from '../testing/shards';
import { withFolder } from '../testing/temporary-folder';
import { main as build } from './build';

interface Outcome {
  readonly step: string;
  readonly passed: boolean;
  readonly seconds: number;
  /** What it printed, where that is kept for the end. */
  readonly report?: string;
}

const BUILD = 'Build';
/** It misses a fault that a change of types causes in another file. CI has no cache, and `npm run lint` uses none. */
const LINT_CACHE = [
  '--cache',
  '--cache-strategy=content',
  '--cache-location=node_modules/.cache/eslint.json',
];

async function timed(step: string, work: () => Promise<number>): Promise<Outcome> {
  console.log(`▸ ${step}`);
  const startedAt = performance.now();
  const passed = (await work()) === 0;
  return { step, passed, seconds: Math.round((performance.now() - startedAt) / 1000) };
}

/** A check has no time limit, so it gives way to the tests. */
function check(step: string, command: CommandLine): Promise<Outcome> {
  return timed(step, () => run(process.platform === 'win32' ? command : ['nice', '-n', '5', ...command]));
}

async function checkSource(): Promise<Outcome[]> {
  // It takes the longest, and would be left running alone at the end if it gave way too.
  const lint = timed('ESLint', () => run(['eslint', '.', '--max-warnings=0', ...LINT_CACHE]));
  const types = await check('Types', [
    'vue-tsc',
    '--incremental',
    '--tsBuildInfoFile',
    'node_modules/.cache/types.json',
  ]);
  const format = await check('Format', [
    'prettier',
    '--check',
    '--cache',
    '--cache-strategy=content',
    '--log-level=warn',
    '.',
  ]);
  return [await lint, types, format];
}

function testUnits(project: string): Promise<Outcome> {
  return withFolder(async (folder) => {
    const path = join(folder, 'report');
    const output = openSync(path, 'w');
    const vitest = ['vitest', 'run', `--project=${project}*`, '--maxWorkers=100%'] as const;
    const outcome = await timed('Unit tests', () => runOnTestBed(vitest, { output }));
    closeSync(output);
    return { ...outcome, report: readFileSync(path, 'utf8') };
  });
}

async function testBuild(project: string, filters: readonly string[]): Promise<Outcome[]> {
  const built = await timed(BUILD, build);
  return built.passed ? [built, await timed('End-to-end tests', () => runShards(project, filters))] : [built];
}

/** `npm test` and `npm run test:long`. The steps run side by side, and one that fails stops no other. */
export async function main(args: readonly string[]): Promise<number> {
  const project = args.includes('--long') ? 'long' : 'short';
  // With these, only the matching end-to-end tests run.
  const filters = args.filter((each) => each !== '--long');
  await prepareTestBed();
  await ensureSystemPackages(FOR_QUICK_TESTS);
  if (project === 'long') await prepareLongTests();

  const isWhole = filters.length === 0;
  const lanes = await Promise.all([
    isWhole && project === 'short' ? checkSource() : [],
    isWhole ? testUnits(project) : [],
    testBuild(project, filters),
  ]);
  const outcomes = lanes.flat();

  console.log();
  for (const { step, passed, seconds } of outcomes) {
    console.log(`${passed ? 'ok    ' : 'FAILED'}  ${step.padEnd(18)}${String(seconds).padStart(5)} s`);
  }
  for (const { report } of outcomes) if (report) console.log(report);
  if (outcomes.at(-1)?.step !== BUILD) await summariseShards();
  return outcomes.every(({ passed }) => passed) ? 0 : 1;
}
