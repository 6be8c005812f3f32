import { defineAsyncComponent, type Component } from 'vue';

/** A component that is fetched when it is first shown. */
export function lazy<Loaded extends Component>(load: () => Promise<{ default: Loaded }>): Loaded {
  return defineAsyncComponent(load);
}
