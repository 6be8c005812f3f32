import type en from '../en/solo';

export default {
  summary: '{length} · én robot · {level} | {length} · {n} roboter · {level}',
  change: { caption: 'Endre', label: 'Endre motstandere og lengde' },
  opponents: 'Motstandere',
  level: 'Hvor gode de er',
  length: 'Lengde',
  lengths: { short: 'Hurtigspill', full: 'Helt spill' },
  lengthHints: { short: 'Høyst {peak} kort på hånden.', full: 'Alle rundene, også de med mange kort.' },
} satisfies typeof en;
