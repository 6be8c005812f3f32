/** The number that a client sends in its hello. A host speaks no other. */
export const PROTOCOL = 2;

export const DEFAULT_PORT = 5252;
export const MDNS_TYPE = 'bondebridge';

/** In characters as people see them, so an emoji counts as one. */
export const MAX_NAME_LENGTH = 16;
export const MAX_TITLE_LENGTH = 40;
export const MAX_NOTE_LENGTH = 60;
export const MAX_ADJUSTMENT = 9999;
export const MAX_ADJUSTMENTS = 100;
export const MAX_HOUSE_RULES = 30;
export const TABLE_CODE_LENGTH = 4;

/** The longest real game is about 100 kB. */
export const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** The largest real message, a carried-over sheet, is about 5 kB. */
export const MAX_MESSAGE_BYTES = 64 * 1024;
/** A fast scorer sends about five messages a second. */
export const MESSAGES_PER_SECOND = 200;
export const MESSAGE_BURST = 2000;
export const MAX_CONNECTIONS = 200;
export const MAX_CONNECTIONS_PER_ADDRESS = 40;
/** A few hundred snapshots. */
export const MAX_SEND_BUFFER_BYTES = 2 * 1024 * 1024;

/** Both ends check this often that the other is still there. */
export const HEARTBEAT_MS = 2000;
