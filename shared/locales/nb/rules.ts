import type en from '../en/rules';

export const games = {
  standard: 'Vanlig spill',
  quick: 'Hurtigspill',
  international: 'Internasjonal Oh Hell',
};

export const variants = {
  'drawn-trump': 'Trukket trumf',
  'drawn-picture-none': 'Bildekort gir ingen trumf',
  'start-at-ten': 'Start på ti kort',
  'start-at-ten-and-back': 'Start på ti kort, ned og opp',
  shorter: 'Kortere spill',
  forehead: 'Pannerunden',
  markers: 'Toerne som markører',
  'always-spades': 'Spar er alltid trumf',
};

const nb: typeof en = {
  games,
  variants,
  houseRules: 'Husregler',
  rounds: '{n} runde | {n} runder',
  minutes: 'ca. {n} min',
  topics: { rounds: 'Runder', trump: 'Trumf', bids: 'Melding', lead: 'Utspill', points: 'Poeng' },
  rows: {
    ladder: {
      label: 'Antall kort per runde',
      options: {
        'up-down': 'Opp og ned',
        'down-up': 'Ned og opp',
        up: 'Opp',
        down: 'Ned',
        typed: 'Egen stige',
      },
    },
    hands: { label: 'Kort i hver runde' },
    peak: { label: 'Største hånd' },
    repeatTurn: { label: 'Spill den midterste runden to ganger' },
    decks: {
      label: 'Kortstokker',
      hint: 'Med flere stokker rekker kortene til et stort bord. Bare med ekte kort og poengblokka.',
      sentence: 'Dere spiller med {n} kortstokker.',
      brief: '{n} kortstokker',
    },
    nextDealer: {
      label: 'Hvem deler ut neste gang',
      options: { clockwise: 'Neste med klokken', 'worst-miss': 'Den som bommet mest' },
      sentence: {
        'worst-miss':
          'Den som bommet mest, deler ut neste gang. Står det likt, er det den første etter giveren.',
      },
      brief: { 'worst-miss': 'Den som bommer mest, deler ut' },
    },
    forehead: {
      label: 'Kortet i pannen i runder med ett kort',
      sentence: 'Har du ett kort, holder du det i pannen: Du ser de andres kort, men ikke ditt eget.',
      brief: 'Pannerunden',
    },
    trump: {
      label: 'Slik velges trumfen',
      options: {
        fixed: 'Fast rekkefølge',
        drawn: 'Trukket',
        'drawn-picture-none': 'Trukket, ingen ved bildekort',
      },
    },
    trumpOrder: { label: 'Antall trumfer som går på omgang' },
    noTrumpUpTo: { label: 'Små runder uten trumf', options: 'Ingen | 1 kort | 1–{n} kort' },
    twosAsMarkers: { label: 'Toerne viser trumfrekkefølgen', brief: 'Toerne som markører' },
    bidding: {
      label: 'Dere melder',
      options: { together: 'Samtidig', 'in-turn': 'Etter tur' },
      sentence: {
        together: 'Alle melder samtidig.',
        'in-turn': 'Dere melder etter tur, og den til venstre for giveren begynner.',
      },
      brief: { 'in-turn': 'Melder etter tur' },
    },
    hook: {
      label: 'Hvem må hindre at summen går opp',
      options: { 'left-of-dealer': 'Til venstre for giveren', dealer: 'Giveren', none: 'Ingen' },
      brief: { dealer: 'Giveren kan ikke la det gå opp', none: 'Summen kan gå opp' },
    },
    hookOneCard: {
      label: 'Også i runder med ett kort',
      sentence: 'Det gjelder ikke med ett kort.',
      brief: 'Fri melding med ett kort',
    },
    firstLead: {
      label: 'Hvem spiller ut først',
      options: { 'left-of-dealer': 'Til venstre for giveren', 'highest-bid': 'Høyeste melding' },
      sentence: {
        'left-of-dealer': 'Den til venstre for giveren spiller ut først.',
        'highest-bid':
          'Den som melder høyest, spiller ut først. Står det likt, er det den første etter giveren.',
      },
      brief: { 'highest-bid': 'Høyeste melding spiller ut' },
    },
    base: { label: 'Poeng for treff' },
    perTrick: { label: 'Tillegg per stikk' },
    squared: { label: 'Gang stikkene med seg selv', hint: 'Tre stikk teller som ni.' },
    zeroBid: { label: 'Poeng for nullmelding' },
    miss: {
      label: 'Bom gir',
      options: {
        nothing: 'Ingenting',
        tricks: '1 per stikk',
        'per-trick-off': 'Minus per stikk feil',
        growing: 'Økende minus',
        doubling: 'Doblet minus',
      },
    },
    penalty: { label: 'Trekk per stikk feil' },
    streakPenalty: { label: 'Bom på rad koster ekstra', brief: 'Bom på rad koster ekstra' },
    runs: { label: 'Egne poeng for rekker' },
    secondWarning: {
      label: 'Annenhver advarsel koster',
      hint: 'Advarsler gis på poengblokka. 10 er vanlig, og 0 betyr ingen advarsler.',
      sentence: 'På poengblokka kan dere gi advarsler, og annenhver koster {n} poeng.',
      brief: 'Annenhver advarsel: −{n}',
    },
  },
  ladder: {
    'up-down': 'Dere går fra 1 kort opp til {peak}, og ned til 1 igjen.',
    'down-up': 'Dere går fra {peak} kort ned til 1, og opp til {peak} igjen.',
    up: 'Dere går fra 1 kort opp til {peak}.',
    down: 'Dere går fra {peak} kort ned til 1.',
    flat: 'Alle får ett kort.',
    turnTwice: 'Runden med {n} kort spilles to ganger. | Runden med {n} kort spilles to ganger.',
    capped: 'Kortstokken rekker ikke til mer med {players} spillere.',
    cappedNow: 'Nå som dere er {players} spillere, får ingen mer enn {most} kort.',
    typed: 'Kort i hver runde: {hands}.',
    shrunk: 'Med {players} spillere rekker kortene til høyst {most} hver.',
  },
  trump: {
    fixed: '{suits} er trumf etter tur.',
    mixed: 'Trumfen går i denne rekkefølgen: {suits}.',
    none: 'uten trumf',
    only: '{suit} er trumf.',
    always: '{suit} er alltid trumf.',
    small: {
      '1': 'Runder med ett kort er uten trumf.',
      '2': 'Runder med ett eller to kort er uten trumf.',
      '3': 'Runder med tre kort eller færre er uten trumf.',
    },
    never: 'Alle rundene er uten trumf.',
    tooSmall: 'Dere har så få kort at alle rundene er uten trumf.',
    drawn: 'Før hver runde snus et kort, og fargen på det er trumf.',
    'drawn-picture-none':
      'Før hver runde snus et kort, og fargen på det er trumf. Knekt, dame eller konge betyr uten trumf.',
    noCardLeft: 'Når hele kortstokken deles ut, er runden uten trumf.',
    markers: 'De fire toerne er tatt ut av stokken og ligger på bordet for å vise rekkefølgen.',
    markersOfDecks: 'Alle toerne er tatt ut av stokkene, og fire ligger på bordet for å vise rekkefølgen.',
  },
  hook: {
    'left-of-dealer': 'Går summen opp med antall stikk, må den til venstre for giveren melde om.',
    dealer: 'Går summen opp med antall stikk, må giveren melde om.',
    dealerLast: 'Giveren melder sist og kan ikke melde slik at summen går opp med antall stikk.',
    none: 'Det er lov at summen går opp med antall stikk.',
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
    doubling:
      'Bom koster {one} poeng for første stikk feil, og hvert stikk til koster dobbelt så mye som det forrige: {two} til sammen for to, {three} for tre og {four} for fire.',
    streak: 'Tredje bom på rad koster {third} ekstra, og den sjette {sixth}.',
  },
  runs: {
    hits: '{lengths} treff på rad | {lengths} treff på rad',
    misses: '{lengths} bom på rad | {lengths} bom på rad',
    gives: 'Ved {what} får du {points} poeng ekstra.',
    costs: 'Ved {what} mister du {points} poeng.',
  },
  tricks: 'stikk',
  short: {
    cards: '{ladder} kort',
    typed: 'Egen stige, opptil {peak} kort',
    always: '{suit} er alltid trumf',
    order: 'Trumf: {suits}',
    smallRounds: 'Trumf også i små runder | Uten trumf med ett kort | Uten trumf med 1–{n} kort',
    trump: {
      fixed: 'Fast trumf',
      drawn: 'Trukket trumf',
      'drawn-picture-none': 'Trukket trumf, ingen ved bildekort',
    },
    hit: 'Treff: {formula}',
    zero: 'Nullmelding: {zeroBid}',
    miss: {
      nothing: 'Bom: 0',
      tricks: 'Bom: 1 per stikk',
      'per-trick-off': 'Bom: −{one} per stikk feil',
      growing: 'Bom: −{one}, −{two}, −{three} …',
      doubling: 'Bom: −{one}, −{two}, −{three}, −{four} …',
    },
    runs: 'Poeng for rekker',
    more: 'og én regel til | og {n} regler til',
  },
};

export default nb;
