// scripts/build/texts.ts makes these modules from the catalogue.

declare module 'virtual:texts/page' {
  type Load = () => Promise<{ default: object }>;
  const parts: Record<import('./languages').Language, Record<'first' | 'rest', Load>>;
  export default parts;
}

declare module 'virtual:texts/host' {
  const messages: Record<string, import('@intlify/core-base').LocaleMessage>;
  export default messages;
}
