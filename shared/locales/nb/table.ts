import type en from '../en/table';

const table: typeof en = {
  scan: 'Koble til samme wifi, og skann koden.',
  orType: 'eller åpne i nettleseren',
  comeBack: 'Mistet du plassen? Skann på nytt og velg navnet ditt.',
  showQr: 'Vis QR-koden',
  freeSeat: 'Ledig plass',
  paused: 'Pause',
  resume: 'Fortsett',

  trump: 'Trumf',
  turnACard: 'Snu et kort',
  markers: 'Toerne, i trumfrekkefølge',
  nextMarker: 'Neste',

  placeBids: 'Alle melder',
  foreheadRound: 'Pannerunden',
  foreheadHint: 'Du ser alle kort unntatt ditt eget',
  bidsIn: '{n} av {players} har meldt',
  bidsNow: '{name} melder',
  bidOn: 'meldt på {n} stikk | meldt på {n} stikk',
  bidInAll: '{sum} meldt',
  mustChange: '{name} må melde om',
  deals: '{name} gir',

  roundOver: 'Runden er over',
  hits: 'Ingen traff | Én traff | {n} traff',
  afterRound: 'Etter runde {round} av {rounds}',
  page: 'Side {page} av {pages}',
  previousPage: 'Forrige side',
  nextPage: 'Neste side',
};

export default table;
