import type en from '../en/menu';

const menu: typeof en = {
  stopDisplay: 'Slutt å være bordskjerm',
  licences: 'Lisenser',
  device: {
    title: 'På denne enheten',
    sound: 'Lyd',
    silent: 'Av',
    myTurn: 'Bare min tur',
    allSounds: 'Alt',
    fourColour: 'Firefarget kortstokk',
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
      pad: 'Navnet ditt blir stående på poengblokka, og skriveren fører meldingene dine.',
    },
  },
  run: {
    title: 'Styr bordet',
    pause: 'Ta pause',
    playersNote: 'Vikarer, navn og plasser',
    settingsNote: 'Tempo, hint og hvem som styrer',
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
