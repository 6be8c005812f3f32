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
  hostDecides: 'The host can start another game.',
};
