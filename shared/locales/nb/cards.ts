import type en from '../en/cards';

export default {
  suits: { C: 'kløver', D: 'ruter', H: 'hjerter', S: 'spar' },
  ranks: {
    2: 'to',
    3: 'tre',
    4: 'fire',
    5: 'fem',
    6: 'seks',
    7: 'sju',
    8: 'åtte',
    9: 'ni',
    T: 'ti',
    J: 'knekt',
    Q: 'dame',
    K: 'konge',
    A: 'ess',
  },
  name: '{suit} {rank}',
  faceDown: 'kort med baksiden opp',
  isTrump: '{suit} er trumf',
  noTrump: 'Uten trumf',
  takenOfBid: 'Har tatt {taken} av {bid} stikk',
  sealed: 'Har meldt skjult',
  bid: 'Melding {bid}',
  changedBid: 'Melding {bid}, endret fra {from}',
} satisfies typeof en;
