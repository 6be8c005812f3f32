export { MAX_FILE_BYTES } from '../protocol/limits';
export * from './either-mode';
export {
  FORMAT,
  FORMAT_VERSION,
  type Header,
  type RecordedPlayer,
  type Rename,
  type StandInMark,
} from './format';
export { holderOf, otherHoldersOf, type ColumnHolders, type Holder } from './holders';
export * from './record';
export * from './taken-back';
export * from './text';
export { fitsInFile, hasSpaceFor } from './size';
