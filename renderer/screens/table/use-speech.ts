import { computed, type ComputedRef, type Ref } from 'vue';
import { paceFactor, type Snapshot } from '../../../shared/protocol';
import { useLasting } from '../../components/base/timing';
import { i18n } from '../../i18n';
import type { Speech } from '../../round/SpeechBubble.vue';
import { steady } from '../../round/steady';
import type { TableView } from '../../round/table-view';
import { takenBackSentence } from '../../round/taken-back';
import { nameOf } from '../../round/wording';
import { useCommentary } from '../../stores/commentary';
import { lineOf, storyIn } from '../../story/commentary';

const { t } = i18n.global;

/** How long a remark stays, and how long a take-back is told of after the next card, for those who look up late. */
const SHOWN_MS = 6000;

/** The one thing that the display says at a seat. What the game needs comes before the commentary. */
export function useSpeech(
  snapshot: () => Snapshot,
  view: Readonly<Ref<TableView>>,
): ComputedRef<Speech | null> {
  const hasCommentary = useCommentary();

  const remark = steady((): Speech | null => {
    const told = hasCommentary.value ? storyIn(snapshot())?.play : null;
    return told ? { kind: told.kind, player: told.players[0], text: lineOf(told, snapshot()) } : null;
  });
  const isRemarkOld = useLasting(
    () => remark.value?.text ?? null,
    () => SHOWN_MS * Math.max(1, paceFactor(view.value.pace)),
  );

  const takeBack = computed((before?: Speech | null): Speech | null => {
    const { takenBack } = snapshot();
    if (!takenBack) return before ?? null;
    return { kind: 'take-back', player: takenBack.seat, text: takenBackSentence(snapshot(), takenBack) };
  });
  const isTakeBackOld = useLasting(() => !snapshot().takenBack, SHOWN_MS / 2);

  function prompt(): Speech | null {
    const { scene, seats, hasPlayBegun, isPad } = view.value;
    const seat = seats.find(({ awaited, willLead }) => (scene === 'play' ? willLead : awaited === 'turn'));
    if (!seat || hasPlayBegun || (isPad && seats.some(({ taken }) => taken !== null))) return null;
    const about = { player: seat.player, kind: scene };
    const values = { name: nameOf(snapshot(), seat.player) };
    if (scene === 'change') return { ...about, text: t('table.mustChange', values) };
    return { ...about, text: scene === 'play' ? t('round.leads', values) : t('table.bidsNow', values) };
  }

  return steady(
    () =>
      (isTakeBackOld.value ? null : takeBack.value) ??
      (isRemarkOld.value || snapshot().table.paused ? null : remark.value) ??
      prompt(),
  );
}
