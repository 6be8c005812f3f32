export { advise, explain, hintFor, quickHint } from './hint';
export { chooseMove, quickMove } from './levels';
export { below, seededRandom, type Random } from './random';
export type { Advice, OptionAdvice } from './search/advice';
export type { Move } from './search/knowledge';
