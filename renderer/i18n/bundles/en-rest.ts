export default import.meta.glob<object>(
  ['../../../shared/locales/en/*.ts', '!**/{app,cards,common,errors,events,hand,join,lobby,round,rules}.ts'],
  { eager: true, import: 'default' },
);
