// The few WebAssembly instructions that the kernel needs, as bytes. Writing them at start-up
// keeps a compiler out of the build, and a binary out of the repository.

export type Code = readonly (number | Code)[];

/** LEB128. With room for a sign bit, a number that is not negative reads the same signed and unsigned. */
function leb128(value: number): number[] {
  return value < 64 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)];
}

const bytesOf = (code: Code): number[] =>
  code.flatMap((part) => (typeof part === 'number' ? part : bytesOf(part)));
const sized = (...code: Code): Code => [leb128(bytesOf(code).length), code];
const text = (name: string): Code => sized([...name].map((letter) => letter.charCodeAt(0)));

export const get = (local: number): Code => [0x20, local];
export const set = (local: number, value: Code): Code => [value, 0x21, local];
export const int = (value: number): Code => [0x41, leb128(value)];
export const plus = (a: Code, b: Code): Code => [a, b, 0x6a];
export const times = (a: Code, b: Code): Code => [a, b, 0x6c];
export const isBelow = (a: Code, b: Code): Code => [a, b, 0x49];
export const loadInt = (address: Code, offset: number): Code => [address, 0x28, 2, leb128(offset)];
export const doWhile = (body: Code, condition: Code): Code => [0x03, 0x40, body, condition, 0x0d, 0, 0x0b];

// A vector is four 32-bit floats.
export const ZEROS: Code = [0xfd, 0x0c, new Array<number>(16).fill(0)];
export const load = (address: Code, offset: number): Code => [address, 0xfd, 0x00, 4, leb128(offset)];
export const loadSplat = (address: Code, offset: number): Code => [address, 0xfd, 0x09, 2, leb128(offset)];
export const store = (address: Code, offset: number, value: Code): Code => [
  address,
  value,
  0xfd,
  0x0b,
  4,
  leb128(offset),
];
export const add = (a: Code, b: Code): Code => [a, b, 0xfd, 0xe4, 0x01];
export const multiply = (a: Code, b: Code): Code => [a, b, 0xfd, 0xe6, 0x01];
export const larger = (a: Code, b: Code): Code => [a, b, 0xfd, 0xeb, 0x01];

export interface WasmFunction {
  /** Locals are numbered in this order. */
  readonly intParameters: number;
  readonly ints: number;
  readonly vectors: number;
  readonly body: Code;
  readonly memoryBytes: number;
}

export interface Compiled {
  readonly run: (...parameters: number[]) => void;
  readonly memory: ArrayBuffer;
}

/** A module of one function and its memory. */
export function compile({ intParameters, ints, vectors, body, memoryBytes }: WasmFunction): Compiled {
  const [i32, v128, pageBytes] = [0x7f, 0x7b, 65_536];
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, sized(1, 0x60, sized(new Array<number>(intParameters).fill(i32)), 0)];
  const functions = [3, sized(1, 0)];
  const memories = [5, sized(1, 0, leb128(Math.ceil(memoryBytes / pageBytes)))];
  const exported = [7, sized(2, text('run'), 0, 0, text('memory'), 2, 0)];
  const code = [10, sized(1, sized(2, ints, i32, vectors, v128, body, 0x0b))];
  const bytes = Uint8Array.from(bytesOf([header, types, functions, memories, exported, code]));
  const { run, memory } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  return { run: run as Compiled['run'], memory: (memory as WebAssembly.Memory).buffer };
}
