export default {
  suits: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
  ranks: { 2: 'two', 3: 'three', 4: 'four', 5: 'five', 6: 'six', 7: 'seven', 8: 'eight', 9: 'nine', T: 'ten', J: 'jack', Q: 'queen', K: 'king', A: 'ace' },
  name: '{rank} of {suit}',
  faceDown: 'face-down card',
  isTrump: '{suit} are trump',
  noTrump: 'No trump',
  takenOfBid: '{taken} of {bid} tricks taken',
  sealed: 'Bid is sealed',
  bid: 'Bid {bid}',
  changedBid: 'Bid {bid}, changed from {from}',
};
