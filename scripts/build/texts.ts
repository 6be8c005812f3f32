import { baseCompile } from '@intlify/message-compiler';
import { runnerImport, type Plugin } from 'vite';
import type * as Catalogue from '../../shared/locales/catalogue.ts';
import { LANGUAGES, type Language } from '../../shared/locales/languages.ts';
import { fromRoot } from '../machine/paths.ts';

const MODULE = /virtual:texts\//;

/** A slip in a text's syntax throws, and so stops the build. */
export function compiled(texts: Catalogue.Texts | string): object {
  if (typeof texts !== 'string') {
    return Object.fromEntries(Object.entries(texts).map(([key, inner]) => [key, compiled(inner)]));
  }
  const onError = ({ message }: Error): never => {
    throw new Error(`${message}, in the text: ${texts}`);
  };
  return baseCompile(texts, { jit: true, minify: true, location: false, onError }).ast;
}

function eachLanguage(code: (language: Language) => string): string {
  return `{ ${LANGUAGES.map((language) => `'${language}': ${code(language)}`).join()} }`;
}

/**
 * Hands out the catalogue in parts, compiled so that nothing carries vue-i18n's compiler: `virtual:texts/page`
 * fetches one part of one language at a time, and `virtual:texts/host` is the menus and the command.
 */
export function texts(): Plugin {
  let reading: Promise<{ module: typeof Catalogue }> | undefined;
  const catalogue = async (): Promise<typeof Catalogue> =>
    (await (reading ??= runnerImport(fromRoot('shared/locales/catalogue.ts')))).module;

  async function source(name: string): Promise<string> {
    if (name === 'page') {
      const load = (file: string): string => `() => import('virtual:texts/texts-${file}')`;
      return eachLanguage((each) => `{ first: ${load(`${each}-first`)}, rest: ${load(`${each}-rest`)} }`);
    }
    const { textsOf } = await catalogue();
    if (name === 'host') return eachLanguage((each) => JSON.stringify(compiled(textsOf(each, 'host'))));
    const [, language, part] = name.split('-') as [string, Language, Catalogue.Part];
    return JSON.stringify(compiled(textsOf(language, part)));
  }

  return {
    name: 'texts',
    resolveId: { filter: { id: MODULE }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: MODULE },
      handler: async (id) => `export default ${await source(id.slice(id.indexOf('/') + 1))}`,
    },
    async transformIndexHtml() {
      const { textsOf } = await catalogue();
      const messages = LANGUAGES.map((language) => ({ language, ...textsOf(language).browser }));
      const needScript = LANGUAGES.map((lang) => ({
        tag: 'p',
        attrs: { lang },
        children: String(textsOf(lang).browser?.noScript),
      }));
      return [
        { tag: 'noscript', children: needScript, injectTo: 'body' },
        // Read by renderer/public/too-old.js.
        {
          tag: 'script',
          attrs: { id: 'too-old', type: 'application/json' },
          children: JSON.stringify(messages),
          injectTo: 'body',
        },
      ];
    },
  };
}
