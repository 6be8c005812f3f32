import { defineStore } from 'pinia';
import {
  GAME_PRESETS,
  MAX_PLAYERS,
  MAX_PLAYERS_WITH_MARKERS,
  range,
  STANDARD_RULES,
  type Rules,
} from '../../shared/engine';
import { BOT_LEVELS, type BotLevel, type Request } from '../../shared/protocol';
import { saved } from '../stores/preferences';

export const OPPONENT_COUNTS = range(MAX_PLAYERS.cards - 1).map((index) => index + 1);
export const LENGTHS = ['short', 'full'] as const;
export const SHORT_PEAK = GAME_PRESETS.quick.peak;

export interface SoloChoice {
  readonly opponents: number;
  readonly level: BotLevel;
  readonly length: (typeof LENGTHS)[number];
}

function oneOf<Value>(values: readonly Value[]): (value: unknown) => value is Value {
  return (value): value is Value => values.some((each) => each === value);
}

/** How this device last chose to play alone. */
export const useSoloStore = defineStore('solo', () => ({
  // Four at the table makes the best game.
  opponents: saved('soloOpponents', oneOf(OPPONENT_COUNTS), 3),
  level: saved<BotLevel>('soloLevel', oneOf(BOT_LEVELS), 'normal'),
  length: saved<SoloChoice['length']>('soloLength', oneOf(LENGTHS), 'full'),
}));

/** The family's own rules, fitted to the length and the number of players. */
function soloRules(usual: Rules, { opponents, length }: SoloChoice): Rules {
  const isShort = usual.peak !== 'whole-deck' && usual.peak <= SHORT_PEAK;
  const peaks = isShort
    ? { short: usual.peak, full: STANDARD_RULES.peak }
    : { short: SHORT_PEAK, full: usual.peak };
  const twosAsMarkers = usual.twosAsMarkers && opponents < MAX_PLAYERS_WITH_MARKERS;
  // A typed ladder is the family's full game, and the short one too if its hands are small enough.
  const hands = length === 'short' && usual.hands?.some((cards) => cards > SHORT_PEAK) ? null : usual.hands;
  return { ...usual, peak: hands ? usual.peak : peaks[length], hands, decks: 1, twosAsMarkers };
}

/** What takes a table with one player and these rules to the first deal. */
export function soloRequests(usual: Rules, choice: SoloChoice): Request[] {
  return [
    ...range(choice.opponents).map((): Request => ({ type: 'add-bot', level: choice.level })),
    { type: 'set-rules', rules: soloRules(usual, choice), thisTableOnly: true },
    { type: 'start' },
  ];
}
