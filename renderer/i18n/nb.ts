export default import.meta.glob<object>('./nb/*.ts', { eager: true, import: 'default' });
