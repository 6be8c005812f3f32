import type en from '../en/menu';

const menu: typeof en = {
  stopDisplay: 'Slutt å bruke som bordskjerm',
  licences: 'Lisenser',
  pages: {
    game: {
      title: 'Dette spillet',
      cards: 'Angre, del ut på nytt, avslutt eller legg bort',
      pad: 'Avslutt eller legg bort',
    },
    players: {
      title: 'Spillere',
      cards: 'Plasser, vikarer og hvem som styrer',
      pad: 'Navn og hvem som styrer',
    },
    settings: {
      title: 'Innstillinger for bordet',
      cards: 'Tempo, hint og bordkode',
      pad: 'Tempo og bordkode',
    },
    seat: {
      title: 'Plassen min',
      cards: 'Bytt dyr eller gå fra bordet',
      pad: 'Bytt dyr eller gå fra bordet',
    },
    device: {
      title: 'Denne enheten',
      cards: 'Språk, tekststørrelse, lyd og kort',
      pad: 'Språk, tekststørrelse og lyd',
    },
  },
  device: {
    sound: 'Lyd',
    silent: 'Av',
    myTurn: 'Bare min tur',
    allSounds: 'Alt',
    soundOnSilent: 'Lyd selv på lydløs',
    soundOnSilentHint: 'Setter musikk som spilles på denne enheten, på pause.',
    fourColour: 'Kort i fire farger',
    commentary: 'Kommentator',
    reducedMotion: 'Mindre bevegelse',
    indices: 'Bokstaver på kortene',
  },
  display: {
    question: 'Bruke denne skjermen som bordskjerm?',
    effect: 'Kortene dine skjules, og du regnes som borte til du bytter tilbake i menyen.',
  },
  leave: {
    action: 'Gi fra meg plassen',
    question: 'Gi fra deg plassen?',
    effect: {
      lobby: 'Du kan sette deg igjen fram til spillet starter.',
      cards: 'En robot spiller videre for deg. Vil du tilbake, må du spørre verten.',
      out: 'Poengene dine blir stående. Vil du tilbake, må du spørre verten.',
      last: 'Da er det bare roboter igjen, så spillet legges bort. Verten kan hente det fram igjen fra hytteboka.',
      over: 'Resultatet blir stående. En robot får plassen i neste spill, hvis ingen andre tar den.',
      pad: 'Navnet ditt blir stående på poengblokka, og meldingene dine blir ført for deg.',
    },
  },
  correctName: {
    label: 'Rett navnet i resultatet også',
    hint: 'Ellers gjelder det nye navnet fra neste spill.',
  },
  controls: {
    question: 'Gi fra deg styringen?',
    action: 'Gi fra meg styringen',
    effect: 'Du kan ikke lenger styre bordet herfra, og kan ikke ta styringen tilbake selv.',
    lostByLeaving: 'Du gir også fra deg styringen.',
  },
  continue: {
    title: 'Lagt bort',
    round: 'Runde {round}',
    replaces: 'Bordet får plassene og reglene fra det lagrede spillet, i stedet for dem det har nå.',
    leftOut: 'Ikke med i det spillet: {names}.',
    private: 'Spillet er privat, så tilskuere og TV-en trenger bordkoden.',
    seatsWait: 'Den gamle poengblokka legges på bordet. Alle får plassen sin tilbake når du er ferdig.',
  },
  run: {
    pause: 'Ta pause',
    redeal: {
      action: 'Del ut på nytt',
      question: 'Dele ut runden på nytt?',
      effect: 'Alle får nye kort, og meldingene og stikkene i denne runden strykes.',
    },
    'end-game': {
      action: 'Avslutt spillet',
      question: 'Avslutte spillet nå?',
      effect: 'Stillingen etter siste ferdige runde blir sluttresultatet. Dette kan ikke angres.',
    },
    'to-lobby': {
      action: 'Legg bort spillet',
      question: 'Legge bort spillet?',
      effect: 'Spillet blir liggende i hytteboka, og dere kan fortsette senere. Nå kan dere starte et nytt.',
    },
  },
};

export default menu;
