import type { Client } from '../testing/client';
import type { TestHost } from '../testing/host';
import type { Figure } from './figure';
import { ask, startProbedHost } from './support/probed-host';
import { doing } from './support/progress';

const [EARLY, LATE] = [10, 100];

/** Each game, the people come back on new connections and a display comes and goes, as over a real evening. */
async function playGame(host: TestHost, tokens: readonly (string | undefined)[]): Promise<void> {
  const visitors: Client[] = await Promise.all([
    host.connect(),
    ...tokens.map((token) => host.connect({ token })),
  ]);
  await host.manager.send({ type: host.manager.snapshot.table.stage === 'lobby' ? 'start' : 'rematch' });
  for (const visitor of visitors) visitor.autoplay();
  await host.manager.until(({ table }) => table.stage === 'finished');
  for (const visitor of visitors) visitor.close();
  for (const { texts } of [host.manager, ...visitors]) texts.length = 0;
}

export async function measure(): Promise<Figure[]> {
  const host = await startProbedHost();
  const heapAfter = async (games: number, tokens: readonly (string | undefined)[]): Promise<number> => {
    for (let game = 0; game < games; game++) {
      doing(`playing game ${game + 1} of ${games}`);
      await playGame(host, tokens);
    }
    await host.manager.until(({ players }) => players.every(({ kind, away }) => kind === 'bot' || away));
    return Number(await ask(host.process, ['heap'])) / 1e6;
  };
  try {
    const tokens = (await host.seat('Kari', 'Ola', 'Ingrid')).map(({ token }) => token);
    await host.manager.send({ type: 'add-bot', level: 'easy' });
    const early = await heapAfter(EARLY, tokens);
    return [
      {
        key: 'soakRatio',
        title: `The host's heap after ${LATE} standard games`,
        unit: 'MB',
        measured: await heapAfter(LATE - EARLY, tokens),
        floor: { title: `After ${EARLY}`, value: early },
        target: 1.1,
      },
    ];
  } finally {
    await host.stop();
  }
}
