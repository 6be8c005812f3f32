export default import.meta.glob<object>(
  '../../../shared/locales/en/{app,cards,common,errors,events,hand,join,lobby,round,rules}.ts',
  {
    eager: true,
    import: 'default',
  },
);
