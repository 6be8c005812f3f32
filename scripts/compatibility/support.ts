import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../build/browsers';

export const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

function holdsIn(
  version: number,
  { version_added, version_removed, flags }: SimpleSupportStatement,
): boolean {
  const number = (text: string): number => parseFloat(text.replace('≤', ''));
  if (!version_added || flags) return false;
  return number(version_added) <= version && !(version_removed && number(version_removed) <= version);
}

/** Whether one of the oldest browsers lacks a feature. `prefixes` are those that it is also written with. */
export function isTooNew(feature: Identifier | undefined, prefixes: readonly string[] = []): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST_BROWSERS).some(([browser, version]) =>
    [support[browser as keyof typeof OLDEST_BROWSERS] ?? []]
      .flat()
      .every(
        (way) =>
          !holdsIn(version, way) || way.alternative_name || (way.prefix && !prefixes.includes(way.prefix)),
      ),
  );
}

/** A feature's part by name. The data are plain objects, so `constructor` must not find what they inherit. */
export function partOf(feature: Identifier | undefined, name: string): Identifier | undefined {
  return feature && Object.hasOwn(feature, name) ? feature[name] : undefined;
}
