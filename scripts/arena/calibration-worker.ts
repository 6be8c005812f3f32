import { workerData } from 'node:worker_threads';
import { forecastGame } from './calibration';
import { serveTasks } from './pool';
import type { Settings } from './settings';
import { ourBot } from './tally';

const { level, players, seed } = workerData as Settings;
serveTasks((deal) => forecastGame(ourBot(level, seed + deal), players, seed + deal));
