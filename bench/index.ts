import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { BENCHMARKS } from './benchmarks';
import { describe, valueOf, verdict, type Figure } from './figure';
import { supervise } from './support/supervise';

const USAGE = `npm run bench -- [--json] [--repetitions N] [${BENCHMARKS.join('] [')}]`;

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, repetitions: { type: 'string', default: '9' } },
  allowPositionals: true,
});
const repetitions = Number(values.repetitions);
if (
  !Number.isInteger(repetitions) ||
  repetitions < 1 ||
  positionals.some((name) => !BENCHMARKS.includes(name))
) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`);
const figures: Figure[] = [];
const unmeasured: string[] = [];

for (const name of BENCHMARKS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n▸ ${name}`);
  const startedAt = performance.now();
  try {
    const measured = await supervise(new URL(`${name}.ts`, import.meta.url), { repetitions });
    if (measured.length === 0) unmeasured.push(name);
    for (const figure of measured) console.log(describe(figure));
    figures.push(...measured);
  } catch (error) {
    console.error(String(error));
    unmeasured.push(name);
    process.exitCode = 1;
  }
  console.log(`(${Math.round((performance.now() - startedAt) / 1000)} s)`);
}

console.log(`\n${verdict(figures, unmeasured)}`);
if (values.json) {
  console.log(JSON.stringify(Object.fromEntries(figures.map((figure) => [figure.key, valueOf(figure)]))));
}
