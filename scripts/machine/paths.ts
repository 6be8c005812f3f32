import { resolve } from 'node:path';

/** A path from the top of the checkout. */
export function fromRoot(...parts: readonly string[]): string {
  return resolve(import.meta.dirname, '../..', ...parts);
}
