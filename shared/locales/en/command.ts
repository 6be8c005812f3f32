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
                  Default: {port}, or the next free one.
  --bind ADDRESS  Listen on this IP address only. Default: all of them.
  --data DIR      Keep the games and the log in this folder.
                  Default: the folder that the desktop app uses.
  --no-mdns       Do not announce the table on the network.

  -h, --help      Show this text.
  -v, --version   Show the version.`;

export default {
  help,
  mistakes: {
    'unknown-command': 'There is no command "{word}". The commands are host and sheet.',
    'unknown-option': 'This command has no option {word}.',
    'missing-value': '{word} needs a value.',
    'unwanted-value': '{word} takes no value.',
    'extra-argument': '"{word}" was not expected. Put quotes around a path with spaces.',
    'missing-file': 'Name the saved game: bondebridge sheet FILE',
    'bad-port': '--port needs a whole number from 0 to 65535, not "{word}".',
    'bad-address': '--bind needs an IP address such as 192.168.1.20, not "{word}".',
  },
  seeHelp: 'See: bondebridge --help',
  join: 'Join the table:',
  manage: 'Manage the table:',
  howTo:
    'Players scan the code. Whoever runs the table opens the second address, and keeps it to themselves.',
  noNetwork: 'There is no network yet, so only this machine can join. The address is printed when one comes.',
  newAddress: 'The address has changed.',
  continuing: 'Continuing the game with {players}, after {done} of {rounds} rounds.',
  unopened: '{file} could not be opened, and is left as it is.',
  savedIn: 'Games are saved in {folder}',
  keepOpen: 'Keep a laptop’s lid open. Closing it stops the table for everyone.',
  whyAwake: 'A table is open',
  maySleep: 'This computer could not be kept awake. If it sleeps by itself, switch that off while you play.',
  howToStop: 'Ctrl+C closes the table.',
  closed: 'The table is closed. An unfinished game continues the next time.',
  notAFolder: '{path} is not a folder. Choose another with --data.',
  cannotSave: 'Nothing can be saved in {path}. Games will pause until it can.',
  folderInUse:
    'A table is already open with these saved games. Close it, or choose another folder with --data.',
  portTaken: 'Another program is using the port. Choose another with --port.',
  portForbidden: 'This user may not use the port. Choose one from 1024 up with --port.',
  notOurAddress: 'This machine does not have the address {address}.',
  failed: 'The table could not be opened: {reason}',
  sheet: {
    line: '{file}, line {line}',
    torn: 'the file ends in the middle of this line, which is left out',
    unbalanced: 'the tricks in round {round} do not add up',
    'not-a-game': 'not a saved Bondebridge game',
    'newer-version': 'saved by a newer version of Bondebridge; update to open it',
    'too-large': 'too large for a saved game (the limit is {megabytes} MB)',
    damaged: 'the file is damaged here',
    'bad-rules': 'the rules cannot be played',
    'illegal-move': 'illegal move',
    unreadable: 'the file cannot be read',
    ENOENT: 'no such file',
    EISDIR: 'a folder, not a file',
  },
};
