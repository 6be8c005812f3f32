import { defineAsyncComponent, type Component } from 'vue';
import { loadAllTexts } from '../i18n';

/** A component that is fetched when it is first shown, along with the texts that the first load left out. */
export function lazy<Loaded extends Component>(load: () => Promise<{ default: Loaded }>): Loaded {
  return defineAsyncComponent<Loaded>(async () => {
    const [{ default: component }] = await Promise.all([load(), loadAllTexts()]);
    return component;
  });
}
