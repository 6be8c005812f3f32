export default {
  people: 'Players on this device',
  hide: 'Hide the cards',
  lendPhone: 'Lend my phone to {name}',
  lendDevice: 'Lend this device to {name}',
  sitOut: 'Let {name} sit out',
  cover: {
    handOver: 'Hand over to {name}',
    hidden: '{name}’s cards are hidden',
    lastCard: 'The last card plays itself',
    hold: 'Hold to see the cards',
    holdToBid: 'Hold to bid',
    confirm: 'Or tap here: I am {name}',
  },
  add: {
    how: 'Each of you gets a seat of your own. The cards are covered while the device changes hands.',
    absent: 'At the table, with no device just now',
    new: 'Someone new',
    name: 'Name',
    action: 'Add the player',
    full: '{limit} people already play on this device, which is the limit.',
    tooLate: 'This game has no more deals. Add the player in the lobby, before the next one.',
  },
  named: {
    willSitOut: '{name} sits out from the next deal',
    sitOut: '{name} is sitting out',
    willPlay: '{name} gets cards from the next deal',
    willPlayNextGame: '{name} gets cards in the next game',
  },
  asking: {
    seat: 'You have asked to let {name} play here',
    latecomer: 'You have asked to add a player here',
  },
};
