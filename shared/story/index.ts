export { awardsOf, SPRINT_ROUNDS, type Award } from './awards';
export { factsOf, sheetAfter, type Facts } from './facts';
export { fatesOf } from './fates';
export { WORDINGS, type Moment, type MomentKind } from './moment';
export { storyOf, type Story } from './story';
