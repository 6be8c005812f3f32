import type en from '../en/result';

const result: typeof en = {
  won: '{name} vant!',
  youWon: 'Du vant!',
  shared: 'Delt førsteplass!',
  ended: 'Spillet er avsluttet',
  own: 'Du ble nr. {place} og traff i {hits} av {rounds} runde. | Du ble nr. {place} og traff i {hits} av {rounds} runder.',
  points: '{points} poeng | {points} poeng',
  podium: 'Pallen',
  playAgain: 'Spill igjen',
  toLobby: 'Endre spillere eller regler',
  hostDecides: 'Verten kan starte et nytt spill.',
};

export default result;
