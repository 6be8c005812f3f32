export default {
  ask: {
    title: 'Join the game',
    how: 'You get cards from the next deal. The host picks your place and your starting score.',
    action: 'Ask to join',
    takeOver: 'Or take over a seat',
    asked: 'You have asked to join. The host has to say yes.',
  },
  letIn: {
    title: 'Let {name} join',
    from: '{name} plays from round {round}.',
    shrinks: 'The deck then gives at most {most} cards each, so the largest rounds get smaller.',
  },
  sitOut: 'Sit out from the next deal',
  stay: 'Play on',
  comeBack: 'Join in again',
  you: {
    willSitOut: 'You sit out from the next deal',
    sitOut: 'You are sitting out',
    willPlay: 'You get cards from the next deal',
  },
  switch: {
    label: 'Sits out',
    hint: 'From the next deal. {name} keeps the points, and can come back.',
  },
  joins: '{names} joins in. | {names} join in.',
  sitsOut: '{names} sits out. | {names} sit out.',
  notInRematch:
    '{names} sat out, and is not dealt in if you play again at once. | {names} sat out, and are not dealt in if you play again at once.',
};
