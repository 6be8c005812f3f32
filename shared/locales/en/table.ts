export default {
  scan: 'Join the same Wi-Fi, and scan the code.',
  orType: 'or open in a browser',
  comeBack: 'Lost your seat? Scan again and pick your name.',
  showQr: 'Show the QR code',
  paused: 'Paused',
  resume: 'Resume',

  turnACard: 'Turn a card',
  markers: 'The twos, in trump order',

  bidsNow: '{name} to bid',
  mustChange: 'The bids add up!\n{name} must change',
  away: '{name} is away | {n} players are away',
  scanToReturn: 'Scan to get back in',
  lieFlat: 'Lying flat on the table',

  afterRound: 'After round {round} of {rounds}',
  page: 'Page {page} of {pages}',
  previousPage: 'Previous page',
  nextPage: 'Next page',
};
