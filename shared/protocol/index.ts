export * from './errors';
export * from './limits';
export * from './messages';
export * from './pace';
export type { AnyoneRequest, Hello, HostRequest, ManagerRequest, Request, RequestOf } from './requests';
export * from './snapshot';
export * from './text';
export { BOT_LEVELS, type BotLevel } from './values';
export * from './wifi';
