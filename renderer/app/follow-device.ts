import { watch, watchEffect } from 'vue';
import { awaitHost } from '../connection/await-host';
import { networkTo } from '../connection/network';
import { tabShelf } from '../connection/storage';
import { speak } from '../i18n';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore } from '../stores/table';

const LEAST_MS_BETWEEN_RELOADS = 10_000;

/** A browser remembers a script that failed to load, so only a reload fetches it again. The seat is kept. */
function reloadWhenHostAnswers(): void {
  const sinceLast = Date.now() - Number(tabShelf.read('reloadedAt') ?? 0);
  function reload(): void {
    tabShelf.write('reloadedAt', String(Date.now()));
    location.reload();
  }
  setTimeout(
    () => awaitHost(networkTo(location.origin), reload),
    Math.max(0, LEAST_MS_BETWEEN_RELOADS - sinceLast),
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

  watch(() => preferences.language, speak);
  watchEffect(() => document.documentElement.classList.toggle('reduced-motion', preferences.reducedMotion));
  addEventListener('vite:preloadError', reloadWhenHostAnswers, { once: true });
}
