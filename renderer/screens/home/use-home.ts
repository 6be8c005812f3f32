import { onBeforeUnmount, shallowRef, watch, type Ref } from 'vue';
import type { FoundTable, SavedGames } from '../../../shared/protocol/bridge';
import { theDesktop } from '../../desktop/bridge';
import { usePanelsStore } from '../../stores/panels';

const SEARCH_AT_LATEST_MS = 500;

/** Searches the network for as long as the component is on screen, starting once it has been drawn. */
export function useNearbyTables(): Readonly<Ref<readonly FoundTable[]>> {
  const desktop = theDesktop();
  const tables = shallowRef<readonly FoundTable[]>([]);
  const stopListening = desktop.on('tables', (found) => (tables.value = found));
  const start = requestIdleCallback(() => void desktop.browse(true), { timeout: SEARCH_AT_LATEST_MS });
  onBeforeUnmount(() => {
    cancelIdleCallback(start);
    stopListening();
    void desktop.browse(false);
  });
  return tables;
}

/** Read again whenever the cabin book closes, since a game can be deleted or replaced there. */
export function useSavedGames(): Readonly<Ref<SavedGames>> {
  const panels = usePanelsStore();
  const saved = shallowRef<SavedGames>({ game: null, problems: [] });
  watch(
    () => panels.current === 'book',
    async () => (saved.value = await theDesktop().savedGames()),
    { immediate: true },
  );
  return saved;
}
