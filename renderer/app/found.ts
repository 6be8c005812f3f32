import type { Component } from 'vue';
import { lazy } from './lazy';

const FILES = import.meta.glob<{ default: Component }>([
  '../screens/{table,result,pad,home}/*Screen.vue',
  '../screens/book/*Panel.vue',
  '../desktop/Desktop{Layer,Controls}.vue',
  '../components/NetworkHelp.vue',
]);

export function found(path: string): Component {
  const load = FILES[path];
  return load ? lazy(load) : () => null;
}
