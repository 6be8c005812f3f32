import { packageCommand, run } from '../machine/run';
import { prepareLongTests, prepareTestBed, runOnTestBed } from '../machine/test-bed';
import { main as build } from './build';

interface Outcome {
  readonly step: string;
  readonly passed: boolean;
  readonly seconds: number;
}

async function timed(step: string, work: () => Promise<number>): Promise<Outcome> {
  console.log(`\n▸ ${step}`);
  const startedAt = performance.now();
  const passed = (await work()) === 0;
  return { step, passed, seconds: Math.round((performance.now() - startedAt) / 1000) };
}

function checkSource(): Promise<Outcome[]> {
  return Promise.all([
    timed('ESLint', () => run([...packageCommand('eslint'), '.', '--max-warnings=0'])),
    timed('Format', () => run([...packageCommand('prettier'), '--check', '--log-level=warn', '.'])),
    timed('Types', () => run([...packageCommand('vue-tsc'), '--noEmit'])),
  ]);
}

async function runTests(project: 'short' | 'long'): Promise<Outcome[]> {
  const built = await timed('Build', build);
  if (!built.passed) return [built];
  const playwright = packageCommand('@playwright/test', 'playwright');
  return [
    built,
    await timed('Unit tests', () =>
      runOnTestBed([...packageCommand('vitest'), 'run', `--project=${project}`]),
    ),
    await timed('End-to-end tests', () => runOnTestBed([...playwright, 'test', `--project=${project}`])),
  ];
}

/** `npm test` and `npm run test:long`. A failed step does not stop the later ones, so one run tells all. */
export async function main(args: readonly string[]): Promise<number> {
  const isLong = args.includes('--long');
  await prepareTestBed();
  if (isLong) await prepareLongTests();
  const outcomes = isLong ? await runTests('long') : [...(await checkSource()), ...(await runTests('short'))];

  console.log();
  for (const { step, passed, seconds } of outcomes) {
    console.log(`${passed ? 'ok    ' : 'FAILED'}  ${step.padEnd(18)}${String(seconds).padStart(5)} s`);
  }
  return outcomes.every(({ passed }) => passed) ? 0 : 1;
}
