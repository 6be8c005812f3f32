import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withFolder } from '../testing/temporary-folder';
import { withOwnUuid } from './mach-o-uuid';

const [ARM64, X64] = [0x0100000c, 0x01000007];
const APP = 'app.bondebridge.desktop';
/** After the header, a segment, and the command's own type and length. */
const UUID_AT = 32 + 72 + 8;

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, index) => bytes.writeUInt32LE(value, 4 * index));
  return bytes;
}

function executable({ cpu = ARM64, uuidByte = 0x4c, uuidCommand = 0x1b } = {}): Buffer {
  // The segment is full of what a search for the command's number would fall for.
  const segment = words(0x19, 72, ...Array<number>(16).fill(0x1b));
  const uuid = Buffer.concat([words(uuidCommand, 24), Buffer.alloc(16, uuidByte)]);
  const header = words(0xfeedfacf, cpu, 0, 2, 2, segment.length + uuid.length, 0, 0);
  return Buffer.concat([header, segment, uuid, Buffer.from('the program')]);
}

const uuidOf = (file: Buffer) => file.toString('hex', UUID_AT, UUID_AT + 16);

test('the UUID changes to a well-formed one, and nothing else does', () => {
  const changed = withOwnUuid(executable(), APP);
  expect(uuidOf(changed)).toMatch(/^.{12}3.{3}[89ab]/);
  expect(changed.fill(0x4c, UUID_AT, UUID_AT + 16)).toEqual(executable());
});

test('it outlasts a new Electron, and differs by app and by processor', () => {
  const own = uuidOf(withOwnUuid(executable(), APP));
  expect(uuidOf(withOwnUuid(executable({ uuidByte: 1 }), APP))).toBe(own);
  expect(uuidOf(withOwnUuid(executable(), 'another.app'))).not.toBe(own);
  expect(uuidOf(withOwnUuid(executable({ cpu: X64 }), APP))).not.toBe(own);
});

test('a file that it cannot mend stops the build', () => {
  expect(() => withOwnUuid(executable({ uuidCommand: 0x2a }), APP)).toThrow('no UUID');
  expect(() => withOwnUuid(Buffer.alloc(64), APP)).toThrow('not a Mach-O');
});

test('the hook mends the executable of a Mac app, in plain Node as electron-builder runs it', () =>
  withFolder(async (appOutDir) => {
    const folder = join(appOutDir, 'Bondebridge.app/Contents/MacOS');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'Bondebridge'), executable());
    const packager = { appInfo: { id: APP, productFilename: 'Bondebridge' } };
    const context = JSON.stringify({ electronPlatformName: 'darwin', appOutDir, packager });
    const hook = JSON.stringify(new URL('hooks.js', import.meta.url));
    execFileSync(process.execPath, ['-e', `import(${hook}).then((hook) => hook.afterPack(${context}))`]);
    expect(readFileSync(join(folder, 'Bondebridge'))).toEqual(withOwnUuid(executable(), APP));
  }));
