import type en from '../en/review';

const review: typeof en = {
  noRounds: 'Her kommer det noe når første runde er ferdig.',
  working: 'Eksperten går gjennom spillet …',
  failed: 'Gjennomgangen ble ikke fullført.',
  player: 'Spiller',
  wellDone: 'Dette gjorde du bra',
  praise: {
    hits: 'Du traff meldingen. | Du traff meldingen i {good} av {of} runder.',
    'fine-card': 'I runde {round} var {card} akkurat riktig kort.',
    'bold-bid': 'I runde {round} meldte du {bid}, og tok akkurat så mange.',
    streak: 'Du traff {count} runder på rad.',
    'sound-choices': 'Du valgte godt. | Du valgte godt {good} av {of} ganger.',
  },
  standIn:
    'En robot var vikar for deg i én runde. Det den gjorde, er ikke regnet med. | En robot var vikar for deg i {count} runder. Det den gjorde, er ikke regnet med.',
  toLearn: 'Tips til neste gang',
  lesson: {
    bid: {
      safer: 'Du meldte {played}, men {better} var lettere å treffe.',
      richer: 'Du meldte {played}, men {better} gir flere poeng i lengden.',
    },
    card: {
      safer: 'Du spilte {played}, men du hadde et tryggere kort.',
      richer: 'Du spilte {played}, men et annet kort gir flere poeng i lengden.',
    },
  },
  noMistakes: 'Eksperten fant ikke noe som var klart bedre.',
  moment: { bid: 'meldingen', 'change-bid': 'den endrede meldingen', card: 'stikk {trick}' },
  hadTaken: 'Meldte {bid}, hadde tatt {taken}',
  inHand: 'På hånden',
  onForeheads: 'I pannen til de andre',
  played: 'Spilte',
  bid: 'Meldte',
  expert: 'Eksperten',
  toHit: 'sjanse for treff',
  gotAway: 'Denne gangen gikk det bra.',
  watch: 'Se reprisen',
  badLuck: 'Ren uflaks',
  wasLikely: 'Runde {round}: Du meldte {bid} og tok {tricks}, selv om sjansen for treff var {chance}.',
  method:
    'Eksperten ser bare det du kunne se der og da. Sjansene er anslag, så små forskjeller er ikke tatt med.',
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
