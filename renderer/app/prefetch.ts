import { watch } from 'vue';
import { useTableStore } from '../stores/table';

/** Waits until the first deal has arrived, so as not to slow it. */
const DELAY_MS = 3000;

async function fillCache(): Promise<void> {
  const files = (await (await fetch('files.json')).json()) as string[];
  const otherTexts = new RegExp(`/texts-(?!${document.documentElement.lang}-)`);
  for (const file of files.filter((name) => !otherTexts.test(name))) await (await fetch(file)).blob();
}

/**
 * Once a game is on, puts the rest of the page in the browser's cache, so that every panel opens in a
 * network break. Unlike a failed import, a failed fetch does no harm, and the next connection tries again.
 */
export function prefetchPage(): void {
  const table = useTableStore();
  const stop = watch(
    () => table.status === 'connected' && table.snapshot?.table.stage === 'playing',
    (isPlaying, _, onCleanup) => {
      if (!isPlaying) return;
      const timer = setTimeout(() => void fillCache().then(stop, () => {}), DELAY_MS);
      onCleanup(() => clearTimeout(timer));
    },
  );
}
