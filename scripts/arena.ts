// Plays one of our bots against copies of another bot, or checks the hints. See docs/bots.md.
import { join } from 'node:path';
import { bandsOf, type Forecast } from './arena/calibration';
import { runOnThreads, showProgress } from './arena/pool';
import { readSettings, USAGE, type Settings } from './arena/settings';
import { summarise, type DealTally, type Summary } from './arena/tally';

const workerFile = (name: string): string => join(import.meta.dirname, 'arena', `${name}-worker.ts`);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function marginText({ margin, interval }: Summary): string {
  return `${margin > 0 ? '+' : ''}${margin.toFixed(1)}${interval === null ? '' : ` ± ${interval.toFixed(1)}`}`;
}

async function match(settings: Settings): Promise<object> {
  const { level, players, scoring, deals, seed } = settings;
  const tallies = await runOnThreads<DealTally>(workerFile('match'), settings, deals, (done) =>
    showProgress(
      done.length,
      deals,
      `${done.length} of ${deals} deals: ${marginText(summarise(done, players))}`,
    ),
  );
  const summary = summarise(tallies, players);
  const { games, exactRate, opponentExactRate, meanMs, opponentMeanMs, maxMs } = summary;
  console.log(`Level ${level}, ${players} players, ${scoring} scoring, ${deals} deals from seed ${seed}, ${games} games
Margin      ${marginText(summary)} points a game (95%)
Exact bids  ${percent(exactRate)}; opponents ${percent(opponentExactRate)}
Decisions   ${meanMs.toFixed(2)} ms, at most ${maxMs.toFixed(0)} ms; opponents ${opponentMeanMs.toFixed(2)} ms`);
  return { level, players, scoring, seed, ...summary };
}

async function calibrate(settings: Settings): Promise<object> {
  const { level, players, deals, seed } = settings;
  const games = await runOnThreads<Forecast[]>(workerFile('calibration'), settings, deals, (done) =>
    showProgress(done.length, deals, `${done.length} of ${deals} games`),
  );
  const bands = bandsOf(games.flat());
  console.log(
    `Hinted bids in self-play: level ${level}, ${players} players, ${deals} games from seed ${seed}`,
  );
  console.table(
    bands.map(({ about, bids, meanChance, heldRate, interval }) => ({
      about: percent(about),
      bids,
      given: percent(meanChance),
      held: `${percent(heldRate)} ± ${percent(interval)}`,
    })),
  );
  return { level, players, deals, seed, bands };
}

function fail(error: unknown, code: number, advice = ''): never {
  console.error(`${error instanceof Error ? error.message : String(error)}${advice}`);
  process.exit(code);
}

function settingsOrExit(): Settings | null {
  try {
    return readSettings(process.argv.slice(2));
  } catch (error) {
    return fail(error, 2, `\n\n${USAGE}`);
  }
}

const settings = settingsOrExit();
if (settings) {
  const figures = await (settings.opponent === null ? calibrate : match)(settings).catch((error: unknown) =>
    fail(error, 1),
  );
  if (settings.json) console.log(JSON.stringify(figures));
} else {
  console.log(USAGE);
}
