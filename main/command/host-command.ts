import { accessSync, constants, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { printable } from '../../shared/protocol/text';
import { startHost, type Host } from '../host';
import { describeError, openLog } from '../log';
import { onStopSignal } from '../stop-signals';
import { defaultDataFolder } from '../storage/data-folder';
import { errorCode } from '../storage/disk';
import { FOLDER_IN_USE } from '../storage/folder-lock';
import { unfinishedGame } from '../storage/saved-table';
import type { HostCommand } from './arguments';
import { terminalQrCode } from './qr-code';
import type { Words } from './words-en';

function folderProblem(path: string): 'not-a-folder' | 'cannot-save' | null {
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    return null;
  } catch (error) {
    return ['EEXIST', 'ENOTDIR'].includes(errorCode(error) ?? '') ? 'not-a-folder' : 'cannot-save';
  }
}

function whyNotStarted(error: unknown, { bind = '' }: HostCommand, words: Words): string {
  switch (errorCode(error)) {
    case FOLDER_IN_USE:
      return words.folderInUse;
    case 'EADDRINUSE':
      return words.portTaken;
    case 'EACCES':
      return words.portForbidden;
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
      return words.notOurAddress(bind);
    default:
      return words.failed(error instanceof Error ? error.message : String(error));
  }
}

/** Scripts rely on the order: first the address to join, then the address to manage. */
function addresses(host: Host, { bind }: HostCommand, words: Words): string {
  const isOffline = !bind && new URL(host.joinUrl()).hostname === '127.0.0.1';
  return [
    `${words.join} ${host.joinUrl()}`,
    `${words.manage} ${host.manageUrl()}`,
    '',
    terminalQrCode(host.joinUrl(), process.stdout.isTTY && process.stdout.hasColors()),
    '',
    isOffline ? words.noNetwork : words.howTo,
  ].join('\n');
}

/** `bondebridge host`. Resolves to the exit code once the table is closed. */
export async function hostTable(command: HostCommand, rendererDir: string, words: Words): Promise<number> {
  const dataDir = resolve(command.data ?? defaultDataFolder());
  const problem = folderProblem(dataDir);
  if (problem === 'not-a-folder') {
    console.error(words.notAFolder(dataDir));
    return 1;
  }

  const { log } = openLog(dataDir);
  process.on('uncaughtExceptionMonitor', (error) => log(`The host crashed: ${describeError(error)}`));
  const { game, problems } = unfinishedGame(dataDir);
  const stopped = new Promise<void>(onStopSignal);
  let host: Host;
  try {
    const { port, bind, mdns } = command;
    host = await startHost({ dataDir, rendererDir, port, bind, mdns, resume: true, log });
  } catch (error) {
    console.error(whyNotStarted(error, command, words));
    return 1;
  }

  console.log(addresses(host, command, words));
  if (game) console.log(words.continuing(printable(game.players.join(', ')), game.roundsDone, game.rounds));
  for (const { file } of problems) console.error(words.unopened(file));
  if (problem) console.error(words.cannotSave(dataDir));
  else console.log(words.savedIn(dataDir));
  console.log(words.howToStop);

  let printed = host.joinUrl();
  host.onChange(() => {
    if (host.joinUrl() === printed) return;
    printed = host.joinUrl();
    console.log(`\n${words.newAddress}\n${addresses(host, command, words)}`);
  });

  await stopped;
  await host.close();
  console.log(`\n${words.closed}`);
  return 0;
}
