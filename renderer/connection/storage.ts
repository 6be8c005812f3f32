/** Browser storage that still works, until the page closes, where the browser refuses to store. */
export interface SafeStorage {
  read(key: string): string | undefined;
  /** Undefined removes the entry. */
  write(key: string, value: string | undefined): void;
}

const PREFIX = 'bondebridge.';

export function createSafeStorage(storage: () => Storage): SafeStorage {
  const unsaved = new Map<string, string | undefined>();
  return {
    read(key) {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return storage().getItem(PREFIX + key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(key, value) {
      try {
        if (value === undefined) storage().removeItem(PREFIX + key);
        else storage().setItem(PREFIX + key, value);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const deviceStorage = createSafeStorage(() => localStorage);
/** Lasts through a reload, and belongs to this tab or window alone. */
export const tabStorage = createSafeStorage(() => sessionStorage);
