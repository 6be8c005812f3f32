// Runs one benchmark, in a process that supervise.ts has started.
import { lacks } from '../../scripts/testing/needs';
import type { Benchmark } from '../benchmarks';

const [file = '', repetitions] = process.argv.slice(2);

// Without its supervisor, as after Ctrl+C, nothing that it started may stay.
process.on('disconnect', () => process.kill(process.platform === 'win32' ? process.pid : 0, 'SIGKILL'));

const { needs = [], measure } = (await import(file)) as Benchmark;
process.send?.({ figures: lacks(...needs) ? [] : await measure({ repetitions: Number(repetitions) }) });
