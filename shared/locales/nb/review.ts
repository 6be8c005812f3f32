import type en from '../en/review';

const review: typeof en = {
  noRounds: 'Her kommer det noe når første runde er ferdig.',
  working: 'Eksperten går gjennom spillet …',
  failed: 'Gjennomgangen ble ikke fullført.',
  player: 'Spiller',
  tallies: {
    hits: 'treff | treff',
    missesWithMistake: 'bom etter en feil | bom etter en feil',
    missesWithoutMistake: 'bom uten å gjøre feil | bom uten å gjøre feil',
  },
  costliest: 'Dette kostet mest',
  noMistakes: 'Eksperten fant ikke noe som var klart bedre. Godt spilt!',
  moment: { bid: 'meldingen', 'change-bid': 'den endrede meldingen', card: 'stikk {trick}' },
  hadTaken: 'Meldte {bid}, hadde tatt {taken}',
  inHand: 'På hånden',
  onForeheads: 'I pannen til de andre',
  played: 'Spilte',
  bid: 'Meldte',
  expert: 'Eksperten',
  toHit: 'sjanse for treff',
  cost: 'Det koster {points} poeng i snitt.',
  gotAway: 'Denne gangen gikk det bra.',
  watch: 'Se reprisen',
  badLuck: 'Ren uflaks',
  wasLikely: 'Sjansen for å treffe var {chance}, og ingen kort var klart feil.',
  method:
    'Eksperten ser bare det spilleren kunne se der og da. Sjansene er anslag, så små forskjeller er ikke tatt med.',
  bidAndTook: 'Meldte {bid}, tok {tricks}',
  changedAndTook: 'Meldte {from}, så {bid}, tok {tricks}',
  replay: {
    round: 'Runde',
    previous: 'Forrige kort',
    next: 'Neste kort',
    play: 'Spill av',
    pause: 'Pause',
    cardsPlayed: 'Kort som er spilt',
    trick: 'Stikk {trick} av {tricks}',
    turned: '{card} ble snudd',
  },
};

export default review;
