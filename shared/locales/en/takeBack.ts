export default {
  action: 'Take back',
  own: 'Take back the {card}',
  told: {
    you: 'You take back the {card}.',
    other: '{name} takes back the {card}.',
  },
  toldOfManager: {
    you: 'Your {card} is handed back to you.',
    other: '{name} is handed back the {card}.',
  },
  later: 'The card after it goes back too. | The cards after it go back too.',
  setting: 'Allow taking a card back',
  settingHint: 'A player can take their card back until another person chooses one.',
  manage: {
    title: 'Take a card back',
    how: 'One card at a time, as far back as the first of the round. Everyone is told.',
    last: '{name} played last',
    none: 'No card can be taken back now. A round that is scored stands.',
    done: 'Done',
  },
};
