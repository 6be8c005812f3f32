export default {
  cannotHost: {
    'folder-in-use':
      'Bondebridge is already hosting a table on this machine, from a terminal. Close that one first.',
    other: 'The table could not be opened: {reason}',
  },
  soloName: 'Player',
  carryOver: 'Continue from the score sheet',
  keepOpen: 'Closing the lid stops the table.',
  display: {
    send: 'Show the table on the TV',
    open: 'Show the table in a window',
    swap: 'Swap the screens',
    close: 'Close the table display',
  },
  guard: {
    title: 'Can others see this screen?',
    risk: 'Your cards are about to be shown. If this screen is on the TV too, everyone will see them.',
    onTv: 'Your cards are about to be shown here. If this is the TV, move them to the laptop first.',
    extend: {
      windows: 'To give the TV its own picture, press Windows + P and choose “Extend”.',
      macos: 'To give the TV its own picture, choose “Extended display” in System Settings › Displays.',
      linux: 'To give the TV its own picture, switch off mirroring in the display settings.',
    },
    then: 'Then choose “Show the table on the TV” in the menu.',
    show: 'Show my cards',
  },
  gone: {
    title: 'The host does not answer',
    waiting: 'The game goes on by itself as soon as the host is back.',
    wait: 'Keep waiting',
    moved: 'Has the host changed networks? Then the table has a new address.',
    search: 'Look for the table',
    forGood: 'Is the host gone for good? This laptop can take over from round {round}, with all the points.',
  },
};
