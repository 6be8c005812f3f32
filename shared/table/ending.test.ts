import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table';

test.each(['trick', 'round'])(
  'ending a game that is paused on its last %s gives the result',
  async (hold) => {
    const table = new TestTable();
    const players = table.seat('Kari', 'Ola', 'Per');
    table.start({ ladder: 'down', peak: 2 });
    await table.playUntil(players, (snapshot) => snapshot.game?.finished && snapshot.hold === hold);
    const { totals } = table.host.snapshot.game!;
    table.host.send({ type: 'pause', paused: true });

    expect(table.host.ask({ type: 'end-game' })).toBeNull();
    expect(table.host.snapshot).toMatchObject({
      table: { stage: 'finished', paused: null },
      game: { totals },
    });
    expect(table.record.events.at(-1)!.type).toBe('play');
    expect(table.host.ask({ type: 'end-game' })).toBe('game-over');
  },
);
