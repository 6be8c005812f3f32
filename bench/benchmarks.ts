import type { Need } from '../scripts/testing/needs';
import type { Effort, Figure } from './figure';

export interface Benchmark {
  readonly needs?: readonly Need[];
  measure(effort: Effort): Promise<Figure[]>;
}

/** Each is the file of that name, in this folder. */
export const BENCHMARKS: readonly string[] = [
  'glass',
  'phone',
  'display',
  'download',
  'waiting',
  'move',
  'start',
  'memory',
  'soak',
  'reconnect',
  'archive',
];
