import { i18n } from '../renderer/i18n';

const FILES = import.meta.glob<object>('../shared/locales/*/*.ts', { eager: true, import: 'default' });

/** Gives the page's wording all the real texts of one language. A missing one throws. */
export function speakInTest(language: string) {
  for (const [path, texts] of Object.entries(FILES)) {
    const [folder, file] = path.split('/').slice(-2);
    if (folder === language) i18n.global.mergeLocaleMessage(language, { [file!.replace('.ts', '')]: texts });
  }
  i18n.global.locale.value = language;
  i18n.global.setMissingHandler((_, key) => {
    throw new Error(`No text for ${key}`);
  });
  return i18n.global.t;
}
