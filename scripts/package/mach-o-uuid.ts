import { createHash } from 'node:crypto';

// From Apple's <mach-o/loader.h>.
const MH_MAGIC_64 = 0xfeedfacf;
const LC_UUID = 0x1b;
const HEADER = { cpuType: 4, commandCount: 16, size: 32 };
const COMMAND = { length: 4, body: 8 };
const UUID_BYTES = 16;

function uuidOffset(executable: Buffer): number {
  if (executable.length < HEADER.size || executable.readUInt32LE(0) !== MH_MAGIC_64) {
    throw new Error('This is not a Mach-O executable for one 64-bit processor');
  }
  let at = HEADER.size;
  for (let left = executable.readUInt32LE(HEADER.commandCount); left > 0; left--) {
    if (executable.readUInt32LE(at) === LC_UUID) return at + COMMAND.body;
    at += executable.readUInt32LE(at + COMMAND.length);
  }
  throw new Error('The executable has no UUID');
}

/**
 * macOS keys the local network permission on this UUID, which all apps on one Electron version share.
 * The new one follows from the app and the processor alone, so that an update keeps it.
 */
export function withOwnUuid(executable: Buffer, appId: string): Buffer {
  const offset = uuidOffset(executable);
  const uuid = createHash('sha256')
    .update(`${appId} ${executable.readUInt32LE(HEADER.cpuType)}`)
    .digest();
  // The version and variant bits that Apple's linker sets.
  uuid.writeUInt8((uuid.readUInt8(6) & 0x0f) | 0x30, 6);
  uuid.writeUInt8((uuid.readUInt8(8) & 0x3f) | 0x80, 8);
  const changed = Buffer.from(executable);
  uuid.copy(changed, offset, 0, UUID_BYTES);
  return changed;
}
