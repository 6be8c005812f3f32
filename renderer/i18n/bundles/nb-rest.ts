export default import.meta.glob<object>(
  ['../../../shared/locales/nb/*.ts', '!**/{app,cards,common,errors,events,hand,join,lobby,round,rules}.ts'],
  { eager: true, import: 'default' },
);
