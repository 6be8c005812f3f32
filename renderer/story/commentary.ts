import { sum } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { factsOf, storyOf, WORDINGS, type Remark, type Story } from '../../shared/story';
import { i18n } from '../i18n';
import { nameOf } from '../round/wording';

const { t } = i18n.global;

const stories = new WeakMap<Snapshot, Story | null>();

/** Worked out once for a snapshot, however many parts of the page ask. */
export function storyIn(snapshot: Snapshot): Story | null {
  if (!stories.has(snapshot)) {
    const facts = factsOf(snapshot);
    stories.set(snapshot, facts && storyOf(facts));
  }
  return stories.get(snapshot) ?? null;
}

/** The remark on the play of the round, or on its score once it is scored. */
export function latestRemark(snapshot: Snapshot): Remark | null {
  const story = storyIn(snapshot);
  const isScored = snapshot.pad ? !snapshot.pad.round?.hasBid.includes(true) : snapshot.hold === 'round';
  return (isScored ? story?.score : story?.play) ?? null;
}

/** Each game starts at another place among the wordings. */
export function lineOf({ kind, players, n, turn }: Remark, snapshot: Snapshot): string {
  const start = sum([...(snapshot.table.gameId ?? '')].map((letter) => letter.charCodeAt(0)));
  const [name, other] = players.map((player) => nameOf(snapshot, player));
  return t(`story.lines.${kind}.${1 + ((start + turn) % WORDINGS[kind])}`, { name, other, n });
}
