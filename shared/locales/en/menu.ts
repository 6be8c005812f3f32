export default {
  stopDisplay: 'Stop being the table display',
  licences: 'Licences',
  pages: {
    game: {
      title: 'This game',
      cards: 'Take back, deal again, end or put aside',
      pad: 'End it or put it aside',
    },
    players: {
      title: 'Players',
      cards: 'Seats, stand-ins and who runs the table',
      pad: 'Names and who runs the table',
    },
    settings: { title: 'Table settings', cards: 'Pace, hints and table code', pad: 'Pace and table code' },
    seat: { title: 'My seat', cards: 'Animal and leaving', pad: 'Animal and leaving' },
    device: {
      title: 'This device',
      cards: 'Language, text size, sound and cards',
      pad: 'Language, text size and sound',
    },
  },
  device: {
    sound: 'Sound',
    silent: 'Off',
    myTurn: 'My turn only',
    allSounds: 'All',
    soundOnSilent: 'Sound even on silent',
    soundOnSilentHint: 'Pauses any music that this device is playing.',
    commentary: 'Commentary',
    fourColour: 'Four-colour deck',
    reducedMotion: 'Less motion',
    indices: 'Letters on the cards',
  },
  display: {
    question: 'Use this screen as the table display?',
    effect: 'Your cards are hidden, and you count as away until you switch back in the menu.',
  },
  leave: {
    action: 'Give up my seat',
    question: 'Give up your seat?',
    effect: {
      lobby: 'You can sit down again until the game starts.',
      cards: 'A bot plays on for you. To come back, you must ask the host.',
      out: 'Your points stay on the sheet. To come back, you must ask the host.',
      last: 'Only bots would be left, so the game is put aside. The host can continue it from the cabin book.',
      over: 'The result stands. A bot has the seat in the next game, unless someone else takes it.',
      pad: 'Your name stays on the score pad, and the scorer enters your bids.',
    },
  },
  correctName: {
    label: 'Correct the name in the result too',
    hint: 'Otherwise the new name is for the next game.',
  },
  controls: {
    question: 'Give up the controls?',
    action: 'Give up the controls',
    effect: 'You can no longer run the table from here, and cannot take the controls back yourself.',
    lostByLeaving: 'You also give up the controls.',
  },
  continue: {
    title: 'Put aside',
    round: 'Round {round}',
    replaces: 'The table gets the seats and the rules of the saved game, in place of those it has now.',
    leftOut: 'Not in that game: {names}.',
    private: 'The game is private, so onlookers and the TV will need its code.',
    seatsWait: 'The old score pad is put on the table. Everyone gets their seat back when you are done.',
  },
  run: {
    pause: 'Pause',
    redeal: {
      action: 'Deal again',
      question: 'Deal this round again?',
      effect: 'Everyone gets new cards, and this round’s bids and tricks are struck out.',
    },
    'end-game': {
      action: 'End the game',
      question: 'End the game now?',
      effect: 'The standings after the last finished round become the result. This cannot be undone.',
    },
    'to-lobby': {
      action: 'Put the game aside',
      question: 'Put the game aside?',
      effect: 'You can set up a new game. This one waits in the cabin book, and can be continued later.',
    },
  },
};
