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
  later: 'Kortet etter tas også opp igjen. | Kortene etter tas også opp igjen.',
  setting: 'Lov å angre',
  settingHint: 'Et kort kan tas tilbake helt til en annen person velger et kort.',
  manage: {
    title: 'Angre et kort',
    how: 'Ett kort om gangen, helt tilbake til det første i runden. Alle får beskjed.',
    last: '{name} spilte sist',
    none: 'Ingen kort kan angres nå. En ferdigspilt runde kan ikke gjøres om.',
    done: 'Ferdig',
  },
} satisfies typeof en;
