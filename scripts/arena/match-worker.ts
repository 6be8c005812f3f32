import { workerData } from 'node:worker_threads';
import { loadOutsideBot } from './outside-bot';
import { serve } from './pool';
import type { Settings } from './settings';
import { ourBot, playDeal } from './tally';

const { opponent, level, players, seed } = workerData as Settings & { readonly opponent: string };
const outsider = await loadOutsideBot(opponent);
serve((deal) => playDeal(ourBot(level, seed + deal), outsider, players, seed + deal));
