import type en from '../en/common';

const common: typeof en = {
  close: 'Lukk',
  cancel: 'Avbryt',
  back: 'Tilbake',
  save: 'Lagre',
  done: 'Ferdig',
  tryAgain: 'Prøv igjen',
  loading: 'Laster …',
  language: 'Språk',
  cards: '{n} kort | {n} kort',
  tricks: '{n} stikk | {n} stikk',
  bot: 'Robot',
  away: 'Borte',
  standIn: 'En robot er vikar',
  qrCode: 'QR-kode for {address}',
  tableCode: 'Bordkode',
  nameLimit: 'Opptil {limit} tegn',
  nameTooLong: 'For langt. Det er plass til {limit} tegn.',
  panels: {
    menu: 'Meny',
    sheet: 'Poengark',
    rules: 'Regler',
    qr: 'Inviter flere',
    book: 'Hytteboka',
    hands: 'Kortene i forrige runde',
    result: 'Siste resultat',
    holiday: 'Sammenlagt',
    review: 'Gjennomgang',
  },
  modes: { cards: 'Kort på skjermen', pad: 'Poengblokk' },
  levels: { easy: 'Lett', normal: 'Middels', expert: 'Ekspert' },
  paces: { relaxed: 'Rolig', normal: 'Vanlig', brisk: 'Raskt', instant: 'Uten pauser' },
  paused: {
    title: 'Spillet er satt på pause',
    host: 'Alle som er med, kan sette det i gang igjen.',
    'disk-full':
      'Det er ikke mer lagringsplass hos verten. Frigjør litt plass, så fortsetter spillet av seg selv.',
    'disk-read-only': 'Verten kan ikke skrive til disken. Spillet fortsetter av seg selv når det kan lagres.',
    'disk-error': 'Verten får ikke lagret spillet. Det fortsetter av seg selv når det kan lagres.',
  },
};

export default common;
