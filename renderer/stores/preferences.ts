import { useEventListener, useMediaQuery } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch, type Ref } from 'vue';
import { parseJson } from '../../shared/protocol';
import { deviceShelf } from '../connection/storage';
import { isLanguage, languageFor } from '../i18n/language';

const isFlag = (value: unknown): value is boolean => typeof value === 'boolean';
const isText = (value: unknown): value is string => typeof value === 'string';

/** Saved only once changed, so that a default keeps following the device. */
function saved<Value>(key: string, isValid: (value: unknown) => value is Value, usual: Value): Ref<Value> {
  const read = (): Value => {
    const value = parseJson(deviceShelf.read(key) ?? '');
    return isValid(value) ? value : usual;
  };
  const preference = ref(read()) as Ref<Value>;
  watch(preference, (value) => deviceShelf.write(key, JSON.stringify(value)), { flush: 'sync' });
  // The desktop app's TV window follows what is chosen on the laptop.
  useEventListener('storage', () => (preference.value = read()));
  return preference;
}

/** What this device's owner has chosen. Assign to a field to change it. */
export const usePreferencesStore = defineStore('preferences', () => {
  const deviceReducesMotion = useMediaQuery('(prefers-reduced-motion: reduce)');
  const chosenMotion = saved<boolean | null>('reducedMotion', isFlag, null);

  return {
    language: saved('language', isLanguage, languageFor(navigator.languages)),
    name: saved<string>('name', isText, ''),
    fourColour: saved<boolean>('fourColour', isFlag, false),
    norwegianIndices: saved<boolean>('norwegianIndices', isFlag, false),
    /** Null leaves it to the screen. */
    sound: saved<boolean | null>('sound', isFlag, null),
    reducedMotion: computed({
      get: () => chosenMotion.value ?? deviceReducesMotion.value,
      set: (reduced) => (chosenMotion.value = reduced),
    }),
  };
});
