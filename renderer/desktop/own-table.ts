import type { TableTarget } from '../../shared/protocol/bridge';

/** Holding the secret is not enough: a laptop can also manage a table that runs on another machine. */
export function isOwnTable(target: TableTarget | null): boolean {
  return target?.secret !== undefined && new URL(target.origin).hostname === '127.0.0.1';
}
