import { useResizeObserver } from '@vueuse/core';
import { ref, type Ref } from 'vue';

/** A tray that is narrower than this cannot hold the player's seat, the words and the buttons in one line. */
const ONE_LINE_REM = 18;

export interface Fit {
  readonly isCramped: Readonly<Ref<boolean>>;
  /** The text is so large that the screen is higher than the window. */
  readonly pageScrolls: Readonly<Ref<boolean>>;
}

/** How enlarged text fits the screen. A media query cannot tell, since it does not see the page's own text size. */
export function useFit(tray: Readonly<Ref<HTMLElement | null>>): Fit {
  const isCramped = ref(false);
  const pageScrolls = ref(false);
  useResizeObserver(tray, ([entry]) => {
    if (!entry) return;
    const page = document.documentElement;
    isCramped.value = entry.contentRect.width < ONE_LINE_REM * parseFloat(getComputedStyle(page).fontSize);
    pageScrolls.value = page.scrollHeight > innerHeight + 1;
  });
  return { isCramped, pageScrolls };
}
