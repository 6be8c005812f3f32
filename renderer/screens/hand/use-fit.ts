import { useResizeObserver } from '@vueuse/core';
import { ref, type Ref } from 'vue';

/** A tray that is narrower than this cannot hold the player's seat, the words and the buttons in one line. */
const ONE_LINE_REM = 18;

type Part = Readonly<Ref<HTMLElement | null>>;

export interface Fit {
  readonly isCramped: Readonly<Ref<boolean>>;
  /** The text is so large that the screen is higher than the window. */
  readonly pageScrolls: Readonly<Ref<boolean>>;
}

/** How enlarged text fits the screen. A media query cannot tell, since it does not see the page's own text size. */
export function useFit(tray: Part, words: Part): Fit {
  const isCramped = ref(false);
  const pageScrolls = ref(false);
  // The words change their size with the text, also where the tray does not.
  useResizeObserver([tray, words], () => {
    if (!tray.value) return;
    const page = document.documentElement;
    isCramped.value = tray.value.clientWidth < ONE_LINE_REM * parseFloat(getComputedStyle(page).fontSize);
    pageScrolls.value = page.scrollHeight > innerHeight + 1;
  });
  return { isCramped, pageScrolls };
}
