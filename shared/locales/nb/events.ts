import type en from '../en/events';

export default {
  log: 'Det som har skjedd',
  joined: '{name} har satt seg ved bordet.',
  left: '{name} har gått fra bordet.',
  away: '{name} er borte.',
  back: '{name} er tilbake.',
  paused: 'Spillet er satt på pause.',
  resumed: 'Spillet fortsetter.',
  redeal: 'Runden er delt ut på nytt. Alle har nye kort og må melde igjen.',
  seatIsGone: 'Plassen du ba om, finnes ikke lenger.',
  unsent: {
    bid: 'Meldingen din på {bid} har ikke kommet fram ennå.',
    claim: 'Vi ber om plassen på nytt når du er tilbake.',
  },
  late: {
    bid: 'Meldingen din på {bid} kom for sent og teller ikke.',
    change: 'Endringen til {bid} kom for sent. Du har meldt {standing}.',
    card: 'Kortet ditt kom for sent og ble ikke spilt.',
  },
  round: 'Runde {round}, {cards}.',
  deals: { you: 'Du er giver.', other: '{name} er giver.' },
  turned: 'Kortet som ble snudd, er {card}.',
  yourCards: 'Du har: {cards}.',
  forehead: '{name} har {card}.',
  sealed: { you: 'Du har meldt.', other: '{name} har meldt.' },
  bust: { you: 'Du røk.', other: '{name} røk.' },
  count: 'En, to, tre!',
  bid: { you: 'Du melder {bid}.', other: '{name} melder {bid}.' },
  sum: {
    uneven: '{sum} meldt på {tricks}.',
    even: '{sum} meldt på {tricks}: summen går opp.',
  },
  'must-change': { you: 'Du må melde om.', other: '{name} må melde om.' },
  changed: { you: 'Du endrer fra {from} til {bid}.', other: '{name} endrer fra {from} til {bid}.' },
  card: { you: 'Du spiller {card}.', other: '{name} spiller {card}.' },
  trick: { you: 'Du tar stikket.', other: '{name} tar stikket.' },
  took: { you: 'Du tok stikket.', other: '{name} tok stikket.' },
  hit: {
    you: 'Du traff på {bid} og får {points} poeng, {total} i alt.',
    other: '{name} traff på {bid} og får {points} poeng, {total} i alt.',
  },
  miss: {
    you: 'Du meldte {bid} og tok {tricks}. Det gir {points} poeng, {total} i alt.',
    other: '{name} meldte {bid} og tok {tricks}. Det gir {points} poeng, {total} i alt.',
  },
  ended: 'Spillet er slutt.',
  finished:
    'Spillet er slutt. {names} vant og endte på {points} poeng. | Spillet er slutt. {names} delte førsteplassen med {points} poeng hver.',
  turn: {
    bid: 'Det er din tur til å melde.',
    'change-bid': 'Velg en ny melding.',
    card: 'Du skal spille ut.',
    follow: 'Din tur. Det er spilt ut {suit}.',
    'forehead-card': 'Din tur. Spill kortet ditt.',
  },
} satisfies typeof en;
