export default {
  won: '{name} wins!',
  youWon: 'You win!',
  shared: 'Shared first place!',
  ended: 'The game is over',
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
