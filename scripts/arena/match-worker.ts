import { workerData } from 'node:worker_threads';
import { SCORING_PRESETS, STANDARD_RULES } from '../../shared/engine';
import { loadOutsideBot } from './outside-bot';
import type { Player } from './play-game';
import { serveTasks } from './pool';
import type { Settings } from './settings';
import { ourBot, playDeal } from './tally';

const { opponent, scoring, level, players, seed } = workerData as Settings & {
  readonly opponent: NonNullable<Settings['opponent']>;
};
const rules = { ...STANDARD_RULES, scoring: SCORING_PRESETS[scoring] };

async function rivalFor(deal: number): Promise<Player> {
  return 'file' in opponent ? loadOutsideBot(opponent.file) : ourBot(opponent.level, -deal);
}

serveTasks(async (task) => {
  const deal = seed + task;
  return playDeal(ourBot(level, deal), await rivalFor(deal), players, deal, rules);
});
