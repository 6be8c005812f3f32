export { MAX_FILE_BYTES } from '../protocol/limits';
export { FORMAT, FORMAT_VERSION, type Header, type Person, type Rename, type StandInMark } from './format';
export * from './record';
export * from './taken-back';
export * from './text';
export { fitsInFile, hasRoomFor } from './size';
