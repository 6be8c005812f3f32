export default {
  notices: 'Notices',
  yourTurn: 'Your turn',
  reload: 'Reload the page',
  resume: 'Continue the game',
  toStart: 'To the start screen',
  beDisplay: 'Use as table display',
  reconnecting: 'Reconnecting…',
  waitingForTable: 'Waiting to get back in…',
  wrongSecret: 'That address does not run this table. Use the one that the host shows now.',
  gotControls: 'You now run the table. The controls are in the menu.',
  fault: {
    title: 'Something went wrong here',
    text: 'The game and your seat are safe with the host.',
  },
  shutOut: {
    title: 'An older app cannot show this',
    text: 'If you go on, {names} cannot play in the app. They can open {address} in a browser instead, and pick their name there.',
    confirm: 'Go on anyway',
  },
  claim: {
    returning: 'Someone says they are {seat}, and asks for the seat',
    newcomer: '{name} asks to take over from {seat}',
    present: '{seat} is still connected on another device.',
    approve: 'Give the seat',
    refuse: 'Refuse',
  },
  standIn: {
    away: '{name} is away, and the table is waiting',
    offer: 'Let a bot stand in',
    yours: 'A bot is playing for you',
    takeBack: 'Play myself',
  },
};
