export default {
  summary: '{length} · one bot · {level} | {length} · {n} bots · {level}',
  change: { caption: 'Change', label: 'Change opponents and length' },
  opponents: 'Opponents',
  level: 'How good they are',
  length: 'Length',
  lengths: { short: 'Short game', full: 'Full game' },
  lengthHints: { short: 'Hands of at most {peak} cards.', full: 'Every round, with the large hands too.' },
};
