#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../package.json';
import { DEFAULT_PORT } from '../shared/protocol';
import { parseCommand, type Command } from './command/arguments';
import { hostTable } from './command/host-command';
import { terminalLanguage } from './command/terminal';
import { printSheet } from './command/sheet-command';
import { translator } from './texts';

const WRONG_USAGE = 2;
const t = translator(terminalLanguage());
const help = t('command.help', { port: DEFAULT_PORT });

async function carryOut(command: Command): Promise<number> {
  switch (command.type) {
    case 'host':
      return hostTable(command, fileURLToPath(new URL('../renderer', import.meta.url)), t);
    case 'sheet':
      return printSheet(command.file);
    case 'help':
      console.log(help);
      return 0;
    case 'version':
      console.log(version);
      return 0;
    case 'nothing':
      console.error(help);
      return WRONG_USAGE;
    case 'mistake':
      console.error(t(`command.mistakes.${command.mistake}`, { word: command.word }));
      console.error(t('command.seeHelp'));
      return WRONG_USAGE;
  }
}

// A reader that has gone, such as `head` or a closed terminal, is no reason to end a game.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

process.exitCode = await carryOut(parseCommand(process.argv.slice(2)));
