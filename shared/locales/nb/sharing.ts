import type en from '../en/sharing';

const sharing: typeof en = {
  people: 'Spillere på denne enheten',
  hide: 'Skjul kortene',
  lendPhone: 'Lån bort mobilen til {name}',
  lendDevice: 'La {name} låne denne enheten',
  sitOut: 'La {name} stå over',
  cover: {
    handOver: 'Send videre til {name}',
    hidden: 'Kortene til {name} er skjult',
    lastCard: 'Det siste kortet spilles av seg selv',
    hold: 'Hold inne for å se kortene',
    holdToBid: 'Hold inne for å melde',
    confirm: 'Eller trykk her: Jeg er {name}',
  },
  add: {
    how: 'Dere får hver deres plass. Kortene er skjult mens enheten sendes videre.',
    absent: 'Ved bordet, men uten enhet akkurat nå',
    new: 'En ny spiller',
    name: 'Navn',
    action: 'Legg til spilleren',
    full: 'Dere er allerede {limit} på denne enheten, og det er ikke plass til flere.',
    tooLate: 'Det deles ikke ut mer i dette spillet. Legg til spilleren før neste spill starter.',
  },
  named: {
    willSitOut: '{name} står over fra neste runde',
    sitOut: '{name} står over',
    willPlay: '{name} får kort fra neste runde',
    willPlayNextGame: '{name} får kort i neste spill',
  },
  asking: {
    seat: 'Du har bedt om at {name} får spille her',
    latecomer: 'Du har bedt om å få legge til en spiller her',
  },
};

export default sharing;
