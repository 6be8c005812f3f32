export default {
  ask: {
    title: 'Join the game',
    how: 'You get cards from the next deal. The host picks your place and your starting score.',
    action: 'Ask to join',
    takeOver: 'Or take over a seat',
    asked: 'You have asked to join.',
  },
  letIn: {
    title: 'Let {name} join',
    from: '{name} plays from round {round}.',
    shrinks: 'The deck then gives at most {most} cards each, so the largest rounds get smaller.',
  },
  sitOut: 'Sit out from the next deal',
  sitOutNextGame: 'Sit out the next game',
  stay: 'Play on',
  comeBack: 'Join in again',
  you: {
    willSitOut: 'You sit out from the next deal',
    sitOut: 'You are sitting out',
    willPlayNextGame: 'You get cards in the next game',
    willPlay: 'You get cards from the next deal',
  },
  switch: {
    label: 'Sits out',
    hint: 'From the next deal. {name} keeps the points, and can come back.',
  },
  joins: '{names} joins in. | {names} join in.',
  sitsOut: '{names} sits out. | {names} sit out.',
  sitsOutNextGame:
    '{names} keeps the seat, and sits out the next game until they are back. | {names} keep their seats, and sit out the next game until they are back.',
  canPlayAgain: '{name} can start another game.',
  yes: {
    controller: '{name} runs the table, and can say yes.',
    controllerAway: '{name} runs the table but is not connected, so ask them to wake their phone.',
    namedHost: '{name} can say yes, on the computer that hosts the table.',
    host: 'Anyone can say yes on the computer that hosts the table.',
    hostAway: 'The host’s screen is closed. Open the table on the computer that hosts it, and say yes there.',
  },
};
