import { onBeforeUnmount, shallowRef, watch, type Ref } from 'vue';
import type { FoundTable, SavedGames } from '../../../shared/protocol/bridge';
import { theDesktop } from '../../connection/bridge';
import { usePanelsStore } from '../../stores/panels';
import { firstFrame } from './first-frame';

/** Searches the network for as long as the component is on screen. */
export function useNearbyTables(): Readonly<Ref<readonly FoundTable[]>> {
  const desktop = theDesktop();
  const tables = shallowRef<readonly FoundTable[]>([]);
  const stopListening = desktop.on('tables', (found) => (tables.value = found));
  // The main process draws the window too, so what makes it load more code waits.
  void firstFrame.then(() => desktop.browse(true));
  onBeforeUnmount(() => {
    stopListening();
    void firstFrame.then(() => desktop.browse(false));
  });
  return tables;
}

/** Read again whenever the cabin book closes, since a game can be deleted or replaced there. */
export function useSavedGames(): Readonly<Ref<SavedGames>> {
  const panels = usePanelsStore();
  const saved = shallowRef<SavedGames>({ game: null, problems: [] });
  watch(
    () => panels.current === 'book',
    async () => (saved.value = await firstFrame.then(() => theDesktop().savedGames())),
    { immediate: true },
  );
  return saved;
}
