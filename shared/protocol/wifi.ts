import * as z from 'zod/mini';
import { textSchema } from './values';

/** The limits are those of Wi-Fi itself, in UTF-8 bytes. */
const MAX_NAME_BYTES = 32;
const MIN_PASSWORD_BYTES = 8;
const MAX_PASSWORD_BYTES = 64;

export interface Wifi {
  readonly name: string;
  /** Empty for an open network. */
  readonly password: string;
}

export type WifiProblem = 'name-empty' | 'name-too-long' | 'password-too-short' | 'password-too-long';

function byteLength(text: string): number {
  const firstOfEachLength = [0, 0x80, 0x800, 0x10000];
  return Array.from(text).flatMap((character) =>
    firstOfEachLength.filter((first) => (character.codePointAt(0) ?? 0) >= first),
  ).length;
}

/** Drops what a keyboard or a paste adds unseen. The rest must match the network byte for byte. */
export function tidyWifi({ name, password }: Wifi): Wifi {
  const tidy = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\u200B\u200E\u200F]/gu, '').trim();
  return { name: tidy(name), password: tidy(password) };
}

export function checkWifi(typed: Wifi): WifiProblem | null {
  const { name, password } = tidyWifi(typed);
  if (name === '') return 'name-empty';
  if (byteLength(name) > MAX_NAME_BYTES) return 'name-too-long';
  if (password !== '' && byteLength(password) < MIN_PASSWORD_BYTES) return 'password-too-short';
  return byteLength(password) > MAX_PASSWORD_BYTES ? 'password-too-long' : null;
}

export const wifiSchema = z
  .object({ name: textSchema, password: textSchema })
  .check(z.refine((wifi) => checkWifi(wifi) === null));

/** What a phone's camera takes as an offer to join the network. */
export function wifiQrText({ name, password }: Wifi): string {
  const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&');
  return password === ''
    ? `WIFI:T:nopass;S:${escaped(name)};;`
    : `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;`;
}
