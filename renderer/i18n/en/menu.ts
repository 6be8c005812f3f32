export default {
  stopDisplay: 'Stop being the table display',
  licences: 'Licences',
  device: {
    title: 'On this device',
    sound: 'Sound',
    silent: 'Off',
    myTurn: 'My turn only',
    allSounds: 'All',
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
      pad: 'Your name stays on the score pad, and the scorer enters your bids.',
    },
  },
  run: {
    title: 'Run the table',
    pause: 'Pause',
    playersNote: 'Stand-ins, names and seats',
    settingsNote: 'Pace, hints and who has the controls',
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
      effect: 'You can set up a new game. This one waits in the cabin book, and can be continued from there.',
    },
  },
};
