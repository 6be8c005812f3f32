import type en from '../en/takeBack';

export default {
  action: 'Angre',
  own: 'Angre {card}',
  told: {
    you: 'Du angrer og tar tilbake {card}.',
    other: '{name} angrer og tar tilbake {card}.',
  },
  toldOfManager: {
    you: 'Du får {card} tilbake på hånden.',
    other: '{name} får {card} tilbake på hånden.',
  },
  later: 'Roboten tar også opp kortet sitt. | Robotene tar også opp kortene sine.',
  setting: 'Lov å angre',
  settingHint: 'Et kort kan tas tilbake helt til det neste er spilt.',
  manage: {
    title: 'Angre et kort',
    how: 'Ett kort om gangen, helt tilbake til det første i runden. Alle får beskjed.',
    last: '{name} spilte sist',
    none: 'Ingen kort kan angres nå. Siste stikk i en runde blir liggende.',
    done: 'Ferdig',
  },
} satisfies typeof en;
