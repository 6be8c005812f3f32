import type en from '../en/result';

const result: typeof en = {
  won: '{name} vant!',
  youWon: 'Du vant!',
  shared: 'Delt førsteplass!',
  ended: 'Spillet er avsluttet',
  notCounted: {
    practice: 'Et treningsspill. Det teller bare når to personer spiller minst halvparten av rundene.',
    'broken-off': 'Avbrutt før halvparten av rundene var spilt, så spillet teller ikke.',
  },
  withoutResult: 'Spillet teller ikke for {names}, som spilte under halvparten av rundene.',
  own: 'Du ble nr. {place} og traff i {hits} av {rounds} runde. | Du ble nr. {place} og traff i {hits} av {rounds} runder.',
  points: '{points} poeng | {points} poeng',
  podium: 'Pallen',
  playAgain: 'Spill igjen',
  toLobby: 'Endre spillere eller regler',
  backToSeats: 'Tilbake til bordet',
  next: {
    you: 'Du får plassen til {before} i neste spill.',
    other: '{name} får plassen til {before} i neste spill.',
    bot: '{before} har gått, og en robot får plassen i neste spill.',
  },
  hostDecides: 'Verten kan starte et nytt spill.',
};

export default result;
