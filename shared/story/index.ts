export { awardsOf, SPRINT_ROUNDS, type Award } from './awards';
export { contendersOf } from './contenders';
export { factsOf, sheetAfter, type Facts } from './facts';
export { bustAndMoods } from './bust-and-moods';
export { WORDINGS, type Remark, type RemarkKind } from './remark';
export { storyOf, type Story } from './story';
