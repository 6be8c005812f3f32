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
import type { Translate } from '../texts';
import type { HostCommand } from './arguments';
import { stayAwake } from './stay-awake';
import { terminalQrCode } from './terminal';

function folderProblem(path: string): 'not-a-folder' | 'cannot-save' | null {
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    return null;
  } catch (error) {
    return ['EEXIST', 'ENOTDIR'].includes(errorCode(error) ?? '') ? 'not-a-folder' : 'cannot-save';
  }
}

function whyNotStarted(error: unknown, { bind = '' }: HostCommand, t: Translate): string {
  switch (errorCode(error)) {
    case FOLDER_IN_USE:
      return t('command.folderInUse');
    case 'EADDRINUSE':
      return t('command.portTaken');
    case 'EACCES':
      return t('command.portForbidden');
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
      return t('command.notOurAddress', { address: bind });
    default:
      return t('command.failed', { reason: error instanceof Error ? error.message : String(error) });
  }
}

/** Scripts rely on the order: first the address to join, then the address to manage. */
function addresses(host: Host, { bind }: HostCommand, t: Translate): string {
  const isOffline = !bind && new URL(host.joinUrl()).hostname === '127.0.0.1';
  const [join, manage] = [t('command.join'), t('command.manage')];
  return [
    `${join.padEnd(manage.length)} ${host.joinUrl()}`,
    `${manage.padEnd(join.length)} ${host.manageUrl()}`,
    '',
    terminalQrCode(host.joinUrl(), process.stdout.isTTY && process.stdout.hasColors()),
    '',
    isOffline ? t('command.noNetwork') : t('command.howTo'),
  ].join('\n');
}

/** `bondebridge host`. Resolves to the exit code once the table is closed. */
export async function hostTable(command: HostCommand, rendererDir: string, t: Translate): Promise<number> {
  const dataDir = resolve(command.data ?? defaultDataFolder());
  const problem = folderProblem(dataDir);
  if (problem === 'not-a-folder') {
    console.error(t('command.notAFolder', { path: dataDir }));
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
    console.error(whyNotStarted(error, command, t));
    return 1;
  }

  console.log(addresses(host, command, t));
  if (game) {
    const players = printable(game.players.join(', '));
    console.log(t('command.continuing', { players, done: game.roundsDone, rounds: game.rounds }));
  }
  for (const { file } of problems) console.error(t('command.unopened', { file }));
  if (problem) console.error(t('command.cannotSave', { path: dataDir }));
  else console.log(t('command.savedIn', { folder: dataDir }));
  console.log(t('command.keepOpen'));
  console.log(t('command.howToStop'));
  const letSleep = stayAwake(t('command.whyAwake'), () => console.log(t('command.maySleep')));

  let printed = host.joinUrl();
  host.onChange(() => {
    if (host.joinUrl() === printed) return;
    printed = host.joinUrl();
    console.log(`\n${t('command.newAddress')}\n${addresses(host, command, t)}`);
  });

  await stopped;
  await host.close();
  letSleep();
  console.log(`\n${t('command.closed')}`);
  return 0;
}
