import { watch, watchEffect } from 'vue';
import { awaitHost } from '../connection/await-host';
import { setSoundOnSilent } from '../connection/audio-session';
import { desktop } from '../connection/bridge';
import { transportsTo } from '../connection/transports';
import { tabStorage } from '../connection/storage';
import { setLanguage } from '../i18n';
import { usePanelsStore, type Panel } from '../stores/panels';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore } from '../stores/table';

const LEAST_MS_BETWEEN_RELOADS = 10_000;

/** A browser remembers a script that failed to load, so only a reload fetches it again. The seat is kept. */
function reloadWhenHostAnswers(): void {
  const sinceLast = Date.now() - Number(tabStorage.read('reloadedAt') ?? 0);
  function reload(): void {
    tabStorage.write('reloadedAt', String(Date.now()));
    tabStorage.write('panel', usePanelsStore().current ?? '');
    location.reload();
  }
  setTimeout(
    () => awaitHost(transportsTo(location.origin), reload),
    Math.max(0, LEAST_MS_BETWEEN_RELOADS - sinceLast),
  );
}

/** Opens the panel that was waiting for that reload. */
function reopenPanel(): void {
  const panel = tabStorage.read('panel') as Panel | '' | undefined;
  if (!panel) return;
  tabStorage.write('panel', '');
  // After the first snapshot has closed what was open before it.
  watch(
    () => useTableStore().snapshot,
    () => usePanelsStore().open(panel),
    { once: true, flush: 'post' },
  );
}

/** A display gets no touches, so it would fall asleep. The desktop app keeps its own windows awake. */
function keepDisplayAwake(): void {
  watch(
    () => useTableStore().target?.role === 'display',
    (isDisplay, _, onCleanup) => {
      if (!isDisplay) return;
      const awake = import('./keep-awake').then(
        ({ keepAwake }) => keepAwake(),
        () => undefined,
      );
      onCleanup(() => void awake.then((letSleep) => letSleep?.()));
    },
  );
}

/** Keeps the page in step with the device: its waking and its network, and its owner's choices. */
export function followDevice(): void {
  const table = useTableStore();
  const preferences = usePreferencesStore();

  const wake = (): void => {
    if (!document.hidden) table.wake();
  };
  document.addEventListener('visibilitychange', wake);
  addEventListener('pageshow', ({ persisted }) => persisted && wake());
  addEventListener('online', wake);

  watch(
    () => preferences.language,
    (language) => setLanguage(language).catch(() => {}),
  );
  watchEffect(() => document.documentElement.classList.toggle('reduced-motion', preferences.reducedMotion));
  watchEffect(() => setSoundOnSilent(preferences.soundOnSilent && preferences.sound !== false));
  // A display has its own sizes, and in the desktop app shares its owner's choices.
  watchEffect(() =>
    document.documentElement.classList.toggle(
      'large-text',
      preferences.largeText && table.target?.role !== 'display',
    ),
  );
  addEventListener('vite:preloadError', reloadWhenHostAnswers, { once: true });
  reopenPanel();
  if (!desktop) keepDisplayAwake();
}
