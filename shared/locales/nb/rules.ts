import type en from '../en/rules';

const nb: typeof en = {
  games: { standard: 'Vanlig spill', quick: 'Hurtigspill', international: 'Internasjonal Oh Hell' },
  variants: {
    'drawn-trump': 'Trukket trumf',
    'drawn-picture-none': 'Uten trumf ved bildekort',
    'start-at-ten': 'Start på ti kort',
    'start-at-ten-and-back': 'Start på ti kort, ned og opp',
    shorter: 'Kortere spill',
    forehead: 'Pannerunden',
    markers: 'Toerne som markører',
    'always-spades': 'Spar er alltid trumf',
  },
  houseRules: 'Husregler',
  rounds: '{n} runde | {n} runder',
  minutes: 'ca. {n} min',
  topics: { rounds: 'Runder', trump: 'Trumf', bids: 'Melding', lead: 'Utspill', points: 'Poeng' },
  ladder: {
    'up-down': 'Dere går fra 1 kort opp til {peak}, og ned til 1 igjen.',
    'down-up': 'Dere går fra {peak} kort ned til 1, og opp til {peak} igjen.',
    up: 'Dere går fra 1 kort opp til {peak}.',
    down: 'Dere går fra {peak} kort ned til 1.',
    flat: 'Alle får ett kort.',
    turnTwice: 'Runden med {n} kort spilles to ganger. | Runden med {n} kort spilles to ganger.',
    capped: 'Kortstokken rekker ikke til mer med {players} spillere.',
    cappedNow: 'Nå som dere er {players} spillere, får ingen mer enn {most} kort.',
  },
  forehead: 'Med ett kort holder du det i pannen: Du ser de andres kort, men ikke ditt eget.',
  trump: {
    fixed:
      'Kløver, ruter, hjerter og spar er trumf etter tur. Runder med tre kort eller færre er uten trumf.',
    never: 'Dere har så få kort at alle rundene er uten trumf.',
    drawn: 'Før hver runde snus et kort, og fargen på det er trumf.',
    'drawn-picture-none':
      'Før hver runde snus et kort, og fargen på det er trumf. Knekt, dame eller konge betyr uten trumf.',
    noCardLeft: 'Når hele kortstokken deles ut, er runden uten trumf.',
    markers: 'De fire toerne er tatt ut av stokken og ligger på bordet for å vise rekkefølgen.',
  },
  bidding: {
    together: 'Alle melder samtidig.',
    'in-turn': 'Dere melder etter tur, og den til venstre for giveren begynner.',
  },
  hook: {
    'left-of-dealer': 'Går summen opp med antall stikk, må den til venstre for giveren melde om.',
    dealer: 'Går summen opp med antall stikk, må giveren melde om.',
    dealerLast: 'Giveren melder sist og kan ikke melde slik at summen går opp med antall stikk.',
    none: 'Det er lov at summen går opp med antall stikk.',
    notOneCard: 'Det gjelder ikke med ett kort.',
  },
  lead: {
    'left-of-dealer': 'Den til venstre for giveren spiller ut først.',
    'highest-bid': 'Den som melder høyest, spiller ut først. Står det likt, er det den første etter giveren.',
  },
  hit: {
    flat: 'Tar du akkurat det du meldte, får du {base} poeng.',
    plain: 'Tar du akkurat det du meldte, får du {base} poeng pluss {perTrick} for hvert stikk.',
    squared: 'Tar du akkurat det du meldte, får du {formula}.',
    zero: 'En nullmelding som holder, gir {zeroBid}.',
  },
  miss: {
    nothing: 'Bom gir 0.',
    tricks: 'Bom gir 1 poeng for hvert stikk du tok.',
    'per-trick-off': 'Bom koster {one} poeng for hvert stikk for mye eller for lite.',
    growing: 'Bom koster {one} poeng for ett stikk feil, {two} for to, {three} for tre og så videre.',
    doubling: 'Bom koster {one} poeng for ett stikk feil, {two} for to, {three} for tre og så videre.',
    streak: 'Tredje bom på rad koster {third} ekstra, og den sjette {sixth}.',
  },
  tricks: 'stikk',
  short: {
    cards: '{ladder} kort',
    trump: {
      fixed: 'Fast trumf',
      drawn: 'Trukket trumf',
      'drawn-picture-none': 'Trukket trumf, ingen ved bildekort',
    },
    markers: 'Toerne som markører',
    forehead: 'Pannerunden',
    inTurn: 'Melder etter tur',
    hook: {
      dealer: 'Giveren kan ikke la det gå opp',
      none: 'Summen kan gå opp',
      notOneCard: 'Fri melding med ett kort',
    },
    highestLeads: 'Høyeste melding spiller ut',
    hit: 'Treff: {formula}',
    zero: 'Nullmelding: {zeroBid}',
    miss: {
      nothing: 'Bom: 0',
      tricks: 'Bom: 1 per stikk',
      'per-trick-off': 'Bom: −{one} per stikk feil',
      growing: 'Bom: −{one}, −{two}, −{three} …',
      doubling: 'Bom: −{one}, −{two}, −{three} …',
    },
    streak: 'Bom på rad koster ekstra',
  },
};

export default nb;
