import type en from '../en/home';

const home: typeof en = {
  tagline: 'Meld hvor mange stikk du tar – og ta akkurat så mange.',
  start: 'Start et spill',
  host: { title: 'Åpne et bord', text: 'Alle spiller på hver sin mobil.' },
  pad: { title: 'Poengblokk', text: 'Når dere spiller med ekte kort.' },
  solo: { title: 'Spill alene' },
  lesson: 'Noen korte runder, på fem minutter.',
  resume: 'Fortsett spillet',
  round: 'Runde {round} av {rounds}',
  forget: 'Glem dette poengarket',
  forgetQuestion: 'Vil du glemme poengarket?',
  forgetDetail: 'Da kan ikke denne maskinen lenger ta over spillet.',
  nearby: {
    title: 'Bord i nærheten',
    searching: 'Leter etter bord …',
    hint: 'Når noen på samme nett åpner et bord, dukker det opp her.',
    none: 'Leter du etter et bord som ikke dukker opp?',
    found: 'Fant ingen bord | Fant ett bord | Fant {n} bord',
    named: 'Bordet til {name}',
    unnamed: 'Bord på {address}',
    nobody: 'Ingen har satt seg ennå',
    private: 'Krever kode',
    lobby: 'Ikke startet',
    playing: 'I gang',
    finished: 'Ferdig',
  },
  address: {
    label: 'Eller skriv adressen som står under QR-koden',
    join: 'Bli med',
    looking: 'Leter …',
    empty: 'Skriv adressen først. Den står på skjermen til verten.',
    malformed: 'Dette er ikke en adresse. Den skal se omtrent slik ut: 192.168.1.20:5252.',
    'unknown-name': 'Ingen maskin på dette nettet heter det. Prøv tallene under QR-koden.',
    refused: 'Den maskinen har ikke noe åpent bord. Sjekk adressen og tallet etter kolon.',
    'no-answer': 'Ingen svarer der. Sjekk adressen, og at dere er på samme wifi.',
    'not-a-table': 'Noe svarer der, men det er ikke et Bondebridge-bord.',
  },
};

export default home;
