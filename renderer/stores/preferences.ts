import { useEventListener, useMediaQuery } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch, type Ref } from 'vue';
import { CARD_LETTERS, isLanguage, LANGUAGE_FACTS, languageFor } from '../../shared/locales/languages';
import { isFace, parseJson, type Face } from '../../shared/protocol';
import { systemLocale } from '../connection/bridge';
import { deviceStorage } from '../connection/storage';

const isFlag = (value: unknown): value is boolean => typeof value === 'boolean';
const isText = (value: unknown): value is string => typeof value === 'string';
const isLetters = (value: unknown): value is string => isText(value) && CARD_LETTERS.includes(value);

/** Saved only once changed, so that a default keeps following the device. */
export function saved<Value>(
  key: string,
  isValid: (value: unknown) => value is Value,
  usual: Value,
): Ref<Value> {
  const read = (): Value => {
    const value = parseJson(deviceStorage.read(key) ?? '');
    return isValid(value) ? value : usual;
  };
  const preference = ref(read()) as Ref<Value>;
  watch(preference, (value) => deviceStorage.write(key, JSON.stringify(value)), { flush: 'sync' });
  // The desktop app's TV window follows what is chosen on the laptop.
  useEventListener('storage', () => (preference.value = read()));
  return preference;
}

/** What this device's owner has chosen. Assign to a field to change it. */
export const usePreferencesStore = defineStore('preferences', () => {
  const deviceReducesMotion = useMediaQuery('(prefers-reduced-motion: reduce)');
  const chosenMotion = saved<boolean | null>('reducedMotion', isFlag, null);
  // Release 1.0.0 saved the choice of letters as a flag.
  const { letters } = LANGUAGE_FACTS[deviceStorage.read('norwegianIndices') === 'true' ? 'nb' : 'en'];

  return {
    language: saved('language', isLanguage, languageFor(systemLocale().languages)),
    name: saved<string>('name', isText, ''),
    /** Null until one is picked, and the name then decides. */
    face: saved<Face | null>('face', isFace, null),
    fourColour: saved<boolean>('fourColour', isFlag, false),
    onlyMyCards: saved<boolean>('onlyMyCards', isFlag, false),
    /** As the scorer: marks who missed, and enters no tricks. */
    marksMisses: saved<boolean>('marksMisses', isFlag, true),
    largeText: saved<boolean>('largeText', isFlag, false),
    cardLetters: saved('cardLetters', isLetters, letters),
    /** Null leaves it to the screen. */
    sound: saved<boolean | null>('sound', isFlag, null),
    /** Plays sounds also when an iPhone is switched to silent. */
    soundOnSilent: saved<boolean>('soundOnSilent', isFlag, false),
    commentary: saved<boolean | null>('commentary', isFlag, null),
    reducedMotion: computed({
      get: () => chosenMotion.value ?? deviceReducesMotion.value,
      set: (reduced) => (chosenMotion.value = reduced),
    }),
  };
});
