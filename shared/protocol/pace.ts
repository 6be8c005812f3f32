export const PACES = ['relaxed', 'normal', 'brisk', 'instant'] as const;
/** `instant` is for tests and scripts: nothing waits. */
export type Pace = (typeof PACES)[number];

/** What the table stops for, so that everyone can see it. Nobody has a prompt during a hold. */
export const HOLDS = ['count', 'reveal', 'trick', 'round'] as const;
export type Hold = (typeof HOLDS)[number];

/** "En, to, tre": the `count` hold is this many equal beats. */
export const COUNT_BEATS = 3;

const NORMAL_MS = { count: COUNT_BEATS * 550, reveal: 2200, trick: 1500, round: 6000, bot: 900 } as const;
const PACE_FACTORS: Readonly<Record<Pace, number>> = { relaxed: 1.5, normal: 1, brisk: 0.6, instant: 0 };

/** How much longer than normal things take at this pace. */
export function paceFactor(pace: Pace): number {
  return PACE_FACTORS[pace];
}

/** How long a hold lasts, or how long a bot waits before it moves. */
export function waitMs(wait: Hold | 'bot', pace: Pace): number {
  return Math.round(NORMAL_MS[wait] * paceFactor(pace));
}

/** How long after their own card a player may take it back, where only bots have played since. The same at every pace. */
export const TAKE_BACK_MS = 4000;
