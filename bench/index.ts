import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { lacks, type Need } from '../scripts/testing/needs';
import * as archive from './archive';
import { valueOf, type Effort, type Figure } from './figure';
import * as memory from './memory';
import * as move from './move';
import * as phone from './phone';
import * as reconnect from './reconnect';
import { describe, verdict } from './report';
import * as soak from './soak';
import * as start from './start';

interface Benchmark {
  readonly needs?: readonly Need[];
  measure(effort: Effort): Promise<Figure[]>;
}

const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  move,
  start,
  memory,
  soak,
  reconnect,
  archive,
  phone,
};

const USAGE = `npm run bench -- [--json] [--repetitions N] [${Object.keys(BENCHMARKS).join('] [')}]`;

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, repetitions: { type: 'string', default: '9' } },
  allowPositionals: true,
});
const repetitions = Number(values.repetitions);
if (!Number.isInteger(repetitions) || repetitions < 1 || positionals.some((name) => !(name in BENCHMARKS))) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`);
const figures: Figure[] = [];
const unmeasured: string[] = [];

for (const [name, { needs = [], measure }] of Object.entries(BENCHMARKS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n▸ ${name}`);
  try {
    const measured = lacks(...needs) ? [] : await measure({ repetitions });
    if (measured.length === 0) unmeasured.push(name);
    for (const figure of measured) console.log(describe(figure));
    figures.push(...measured);
  } catch (error) {
    console.error(error);
    unmeasured.push(name);
    process.exitCode = 1;
  }
}

console.log(`\n${verdict(figures, unmeasured)}`);
if (values.json) {
  console.log(JSON.stringify(Object.fromEntries(figures.map((figure) => [figure.key, valueOf(figure)]))));
}
