import { workerData } from 'node:worker_threads';
import { forecastGame } from './calibration';
import { serve } from './pool';
import type { Settings } from './settings';
import { ourBot } from './tally';

const { level, players, seed } = workerData as Settings;
serve((deal) => forecastGame(ourBot(level, seed + deal), players, seed + deal));
