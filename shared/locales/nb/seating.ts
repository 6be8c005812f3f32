import type en from '../en/seating';

const seating: typeof en = {
  ask: {
    title: 'Bli med i spillet',
    how: 'Du får kort fra neste runde. Verten velger plass og startpoeng for deg.',
    action: 'Be om å bli med',
    takeOver: 'Eller ta over for noen',
    asked: 'Du har bedt om å bli med.',
  },
  letIn: {
    title: 'La {name} bli med',
    from: '{name} er med fra runde {round}.',
    shrinks: 'Da rekker stokken til høyst {most} kort hver, så de største rundene blir mindre.',
  },
  sitOut: 'Stå over fra neste runde',
  sitOutNextGame: 'Stå over neste spill',
  stay: 'Spill videre',
  comeBack: 'Bli med igjen',
  you: {
    willSitOut: 'Du står over fra neste runde',
    sitOut: 'Du står over',
    willPlayNextGame: 'Du får kort i neste spill',
    willPlay: 'Du får kort fra neste runde',
  },
  switch: {
    label: 'Står over',
    hint: 'Fra neste runde. {name} beholder poengene og kan bli med igjen.',
  },
  joins: '{names} blir med. | {names} blir med.',
  sitsOut: '{names} står over. | {names} står over.',
  sitsOutNextGame:
    '{names} beholder plassen og står over neste spill inntil videre. | {names} beholder plassene og står over neste spill inntil videre.',
  canPlayAgain: '{name} kan starte et nytt spill.',
  yes: {
    controller: '{name} styrer bordet og kan si ja.',
    controllerAway: '{name} styrer bordet, men er ikke koblet til. Be {name} vekke mobilen.',
    namedHost: '{name} kan si ja på vertens maskin.',
    host: 'Hvem som helst kan si ja på vertens maskin.',
    hostAway: 'Vertens skjerm er lukket. Åpne bordet på vertens maskin, og si ja der.',
  },
};

export default seating;
