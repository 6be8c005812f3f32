import { DEFAULT_PORT } from '../../shared/protocol';
import type { Mistake } from './arguments';

const help = `Bondebridge, the Norwegian Oh Hell, for people in one room.

Usage:
  bondebridge host [--port N] [--bind ADDRESS] [--data DIR] [--no-mdns]
  bondebridge sheet FILE

Commands:
  host            Host a table with no window. Everyone plays in a browser.
                  An unfinished game continues where it stopped.
  sheet FILE      Check a saved game, and print its sheet as comma-separated lines.

Options for host:
  --port N        Listen on this port or the next free one. 0 takes any.
                  Default: ${DEFAULT_PORT}, or the next free one.
  --bind ADDRESS  Listen on this IP address only. Default: all of them.
  --data DIR      Keep the games and the log in this folder.
                  Default: the folder that the desktop app uses.
  --no-mdns       Do not announce the table on the network.

  -h, --help      Show this text.
  -v, --version   Show the version.`;

const mistakes: Record<Mistake, (word: string) => string> = {
  'unknown-command': (word) => `There is no command "${word}". The commands are host and sheet.`,
  'unknown-option': (word) => `This command has no option ${word}.`,
  'missing-value': (word) => `${word} needs a value.`,
  'unwanted-value': (word) => `${word} takes no value.`,
  'extra-argument': (word) => `"${word}" was not expected. Put a path that has spaces in quotes.`,
  'missing-file': () => 'Name the saved game: bondebridge sheet FILE',
  'bad-port': (word) => `--port needs a whole number from 0 to 65535, not "${word}".`,
  'bad-address': (word) => `--bind needs an IP address such as 192.168.1.20, not "${word}".`,
};

export const en = {
  help,
  mistakes,
  seeHelp: 'See: bondebridge --help',
  join: 'Join the table:  ',
  manage: 'Manage the table:',
  howTo:
    'Players scan the code. Whoever runs the table opens the second address, and keeps it to themselves.',
  noNetwork: 'There is no network yet, so only this machine can join. The address is printed when one comes.',
  newAddress: 'The address has changed.',
  continuing: (players: string, done: number, rounds: number): string =>
    `Continuing the game with ${players}, after ${done} of ${rounds} rounds.`,
  unopened: (file: string): string => `${file} could not be opened, and is left as it is.`,
  savedIn: (folder: string): string => `Games are saved in ${folder}`,
  howToStop: 'Ctrl+C closes the table.',
  closed: 'The table is closed. An unfinished game continues the next time.',
  notAFolder: (path: string): string => `${path} is not a folder. Choose another with --data.`,
  cannotSave: (path: string): string => `Nothing can be saved in ${path}. Games will pause until it can.`,
  folderInUse:
    'A table is already open with these saved games. Close it, or choose another folder with --data.',
  portTaken: 'Another program is using the port. Choose another with --port.',
  portForbidden: 'This user may not use the port. Choose one from 1024 up with --port.',
  notOurAddress: (address: string): string => `This machine does not have the address ${address}.`,
  failed: (reason: string): string => `The table could not be opened: ${reason}`,
};

export type Words = typeof en;
