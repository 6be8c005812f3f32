import type en from '../en/sheet';

const sheet: typeof en = {
  title: 'Poengark',
  rulesName: 'Regler: {name}',
  roundColumn: 'Runde, kort og trumf',
  cardsColumn: 'Kort',
  round: 'Runde {round}',
  cards: '{n} kort | {n} kort',
  drawnTrump: 'Trumfen trekkes',
  bid: 'Meldte {bid}',
  changedBid: 'Meldte {bid}, endret fra {from}',
  hit: 'traff',
  missed: 'bommet, tok {tricks} stikk',
  streak: 'mistet {points} for bom på rad',
  totalOf: 'sum {total}',
  satOut: 'Sto over',
  carried: 'Overført',
  unbalanced: 'Antall stikk stemmer ikke',
  unbalancedRounds: 'Stikkene i runde {rounds} stemmer ikke. | Stikkene i rundene {rounds} stemmer ikke.',
  correct: 'Rett runde {round} for {name}:',
  adjustment: 'Tillegg eller trekk',
  startingScore: 'Startpoeng',
  total: 'Sum',
  place: 'Nr. {place}',
  key: { changed: 'Endret melding', streak: 'Bom på rad' },
  rounds: 'Runder',
  race: 'Kappløpet',
  raceAxis: 'runde',
  raceDescription: 'Diagram over poengene, runde for runde. Det ender med {standings}.',
  hands: 'Se kortene',
};

export default sheet;
