import { defineAsyncComponent, type Component } from 'vue';
import { desktop } from '../connection/bridge';
import { loadAllTexts } from '../i18n';
import AwaitingNetwork from './AwaitingNetwork.vue';

/** How Chromium and Firefox, Safari, and Vite say that a file did not arrive. */
const NOT_FETCHED = /dynamically imported module|Importing a module script|Unable to preload/;
const SLOW_MS = 3000;

/** A component that is fetched when it is first shown. In a network break, it says that it is waiting. */
export function lazyWithoutTexts<Loaded extends Component>(load: () => Promise<{ default: Loaded }>): Loaded {
  return defineAsyncComponent<Component>({
    async loader() {
      try {
        return (await load()).default;
      } catch (error) {
        if (NOT_FETCHED.test(String(error))) return AwaitingNetwork;
        throw error;
      }
    },
    loadingComponent: desktop ? undefined : AwaitingNetwork,
    delay: SLOW_MS,
  }) as Loaded;
}

/** Like `lazyWithoutTexts`, but also fetches the texts that the first load left out. */
export function lazy<Loaded extends Component>(load: () => Promise<{ default: Loaded }>): Loaded {
  return lazyWithoutTexts(async () => (await Promise.all([load(), loadAllTexts()]))[0]);
}
