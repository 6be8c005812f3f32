import { compile, createCoreContext, resolveValue, translate } from '@intlify/core-base';
import messages from 'virtual:texts/host';
import type { Language } from '../shared/locales/languages';

export type Translate = (key: string, values?: Record<string, string | number>) => string;

/** The texts of the menus and the command, through vue-i18n's core. */
export function translator(locale: Language): Translate {
  const context = createCoreContext({
    locale: locale as string,
    messages,
    messageCompiler: compile,
    messageResolver: resolveValue,
  });
  return (key, values = {}) => String(translate(context, key, values));
}
