import { existsSync } from 'node:fs';
import type { Store } from '../../shared/table/ports';
import { removeAbandonedDrafts } from './disk';
import { gamePath, gamesFolder, readGameFile } from './game-files';
import { Journal } from './journal';
import { saveTable, type SavedTable } from './saved-table';

/** The table's store, on the disk. `host` is saved along with the table. */
export function diskStore(dataDir: string, tablePath: string, host: Omit<SavedTable, 'table'>): Store {
  [dataDir, gamesFolder(dataDir)].forEach(removeAbandonedDrafts);
  const journal = new Journal(dataDir);
  return {
    saveTable: (table) => saveTable(tablePath, { ...host, table }),
    saveGame: (record) => journal.write(record),
    appendEvent: (record, event) => journal.append(record, event),
    hasGame: (id) => existsSync(gamePath(dataDir, id)),
    loadGame: (id) => {
      const read = readGameFile(gamePath(dataDir, id));
      return read.ok && read.record.header.id === id ? read.record : null;
    },
  };
}
