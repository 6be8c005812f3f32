export default {
  won: '{name} wins!',
  youWon: 'You win!',
  shared: 'Shared first place!',
  ended: 'The game is over',
  notCounted: {
    practice: 'A practice game. It counts only when two people play at least half of the rounds.',
    'broken-off': 'Broken off before halfway, so the game does not count.',
  },
  withoutResult: 'The game does not count for {names}, who played less than half of the rounds.',
  own: 'You are no. {place}, with {hits} of {rounds} bid made. | You are no. {place}, with {hits} of {rounds} bids made.',
  points: '{points} point | {points} points',
  podium: 'The podium',
  playAgain: 'Play again',
  toLobby: 'Change players or rules',
  backToSeats: 'Back to the table',
  next: {
    you: 'You have {before}’s seat in the next game.',
    other: '{name} has {before}’s seat in the next game.',
    bot: '{before} has left, and a bot has the seat in the next game.',
  },
  hostDecides: 'The host can start another game.',
};
