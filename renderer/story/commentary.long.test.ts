import { expect, test } from 'vitest';
import { LANGUAGES } from '../../shared/locales/languages';
import { snapshotsSeen } from '../../testing/stage';
import { speakInTest } from '../../testing/texts';
import { latestRemark, lineOf } from './commentary';

const NAMES = ['Bestemor', 'Pappa', 'Ingrid', 'Ola', 'Åse'];
const ROUNDS_APART = 3;

test.each([3, 4, 5])(
  'in a whole game of %i, no wording comes again soon',
  (players) => {
    const snapshots = snapshotsSeen({ names: NAMES.slice(0, players), seed: players, viewer: null });
    const told = snapshots.flatMap((snapshot, index) => {
      const remark = latestRemark(snapshot);
      const before = snapshots[index - 1];
      const isNew = remark && before && JSON.stringify(remark) !== JSON.stringify(latestRemark(before));
      return isNew ? { remark, snapshot, round: snapshot.game!.round!.index + 1 } : [];
    });
    expect(told.length).toBeGreaterThan(20);

    for (const language of LANGUAGES) {
      speakInTest(language);
      const lines = told.map(({ remark, snapshot, round }) => `${round}. ${lineOf(remark, snapshot)}`);
      // Set this to read whole games.
      if (process.env.PRINT_COMMENTARY) process.stdout.write(`${lines.join('\n')}\n\n`);

      const lastHeard = new Map<string, number>();
      for (const { remark, snapshot, round } of told) {
        const wording = lineOf({ ...remark, players: [0, 1], n: 2 }, snapshot);
        expect(round - (lastHeard.get(wording) ?? -Infinity), wording).toBeGreaterThanOrEqual(ROUNDS_APART);
        lastHeard.set(wording, round);
      }
    }
  },
  60_000,
);
