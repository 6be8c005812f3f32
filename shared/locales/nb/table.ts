import type en from '../en/table';

const table: typeof en = {
  scan: 'Koble til samme wifi, og skann koden.',
  orType: 'eller åpne i nettleseren',
  comeBack: 'Mistet du plassen? Skann på nytt og velg navnet ditt.',
  showQr: 'Vis QR-koden',
  paused: 'Pause',
  resume: 'Fortsett',

  turnACard: 'Snu et kort',
  markers: 'Toerne, i trumfrekkefølge',

  bidsNow: '{name} melder',
  mustChange: 'Summen går opp!\n{name} må melde om',
  away: '{name} er borte | {n} spillere er borte',
  scanToReturn: 'Skann for å bli med',
  lieFlat: 'Ligger flatt på bordet',

  afterRound: 'Etter runde {round} av {rounds}',
  page: 'Side {page} av {pages}',
  previousPage: 'Forrige side',
  nextPage: 'Neste side',
};

export default table;
