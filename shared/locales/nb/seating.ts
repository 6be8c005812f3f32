import type en from '../en/seating';

const seating: typeof en = {
  ask: {
    title: 'Bli med i spillet',
    how: 'Du får kort fra neste runde. Verten velger plass og startpoeng for deg.',
    action: 'Be om å bli med',
    takeOver: 'Eller ta over for noen',
    asked: 'Du har bedt om å bli med. Verten må si ja først.',
  },
  letIn: {
    title: 'La {name} bli med',
    from: '{name} er med fra runde {round}.',
    shrinks: 'Da rekker stokken til høyst {most} kort hver, så de største rundene blir mindre.',
  },
  sitOut: 'Stå over fra neste runde',
  stay: 'Spill videre',
  comeBack: 'Bli med igjen',
  you: {
    willSitOut: 'Du står over fra neste runde',
    sitOut: 'Du står over',
    willPlay: 'Du får kort fra neste runde',
  },
  switch: {
    label: 'Står over',
    hint: 'Fra neste runde. {name} beholder poengene og kan bli med igjen.',
  },
  joins: '{names} blir med. | {names} blir med.',
  sitsOut: '{names} står over. | {names} står over.',
  notInRematch:
    '{names} sto over, og får ikke kort hvis dere spiller igjen med en gang. | {names} sto over, og får ikke kort hvis dere spiller igjen med en gang.',
};

export default seating;
