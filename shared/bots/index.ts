export type { Advice, Move, OptionAdvice } from './advice';
export { advise, explain, hintFor, quickHint } from './hint';
export { chooseMove, quickMove, type Effort } from './levels';
export { below, seededRandom, type Random } from './random';
