import {
  compile,
  createCoreContext,
  registerMessageCompiler,
  resolveValue,
  translate,
} from '@intlify/core-base';
import messages from 'virtual:texts/host';
import type { Language } from '../shared/locales/languages';

export type Translate = (key: string, values?: Record<string, string | number>) => string;

// Given as an option instead, it makes the library print a warning.
registerMessageCompiler(compile);

/** The texts of the menus and the command, through vue-i18n's core. */
export function translator(locale: Language): Translate {
  const context = createCoreContext({ locale: locale as string, messages, messageResolver: resolveValue });
  return (key, values = {}) => String(translate(context, key, values));
}
