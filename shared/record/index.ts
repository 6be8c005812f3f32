export { FORMAT, FORMAT_VERSION, MAX_FILE_BYTES, type Header, type Person, type StandInMark } from './format';
export * from './record';
export * from './text';
export { fitsInFile, hasRoomFor } from './size';
