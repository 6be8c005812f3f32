import { Crown, Flag, ListOrdered, Medal } from '@lucide/vue';
import { computed, ref, watch, type Component, type ComputedRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { paceFactor, type Snapshot } from '../../../shared/protocol';
import type { Holiday } from '../../../shared/protocol/holiday';
import { useElapsed } from '../../components/base/timing';
import { boardsOf, championIn, type Board, type Honour } from '../../finale/holiday/holiday-words';
import { useHoliday } from '../../finale/holiday/use-holiday';

const RECORDS_MS = 9000;
const BOARD_MS = 14_000;

export interface HolidayPage {
  readonly page: string;
  readonly icon: Component;
  readonly label: string;
  readonly board?: Board;
  readonly champion?: Honour;
  readonly records: Holiday['records'];
}

export interface HolidayPages {
  readonly pages: ComputedRef<HolidayPage[]>;
  /** The one whose time it is, if any. The last board stays, unless there is a champion to show. */
  readonly due: ComputedRef<string | undefined>;
  /** How long the records put off what follows the podium. */
  readonly delayMs: ComputedRef<number>;
}

/** The book's pages in the finale. Records follow the podium, and the standings come after `boardsAtMs`. */
export function useHolidayPages(
  snapshot: () => Snapshot,
  podiumMs: number,
  boardsAtMs: () => number,
): HolidayPages {
  const { t } = useI18n();
  const holiday = useHoliday(snapshot);
  const records = computed(() => holiday.value?.records ?? []);
  const boards = computed(() => boardsOf(holiday.value));
  const champion = computed(() => championIn(holiday.value));
  const delayMs = computed(() => (records.value.length > 0 ? RECORDS_MS : 0));
  const pages = computed(() =>
    [
      ...(records.value.length > 0
        ? [{ page: 'records', icon: Medal, label: t('holiday.records.fell', records.value.length) }]
        : []),
      ...boards.value.map((board) => ({
        page: board.kind,
        icon: board.kind === 'series' ? Flag : ListOrdered,
        label: board.title,
        board,
      })),
      ...(champion.value
        ? [{ page: 'champion', icon: Crown, label: champion.value.title, champion: champion.value }]
        : []),
    ].map((page) => ({ ...page, records: records.value })),
  );

  const after = (ms: () => number): ReturnType<typeof useElapsed> =>
    useElapsed(() => ms() * paceFactor(snapshot().table.pace) || null);
  const recordsCome = after(() => podiumMs);
  const recordsGo = after(() => podiumMs + delayMs.value);
  const boardsCome = after(() => boardsAtMs() + delayMs.value);
  const lastBoardComes = after(() => boardsAtMs() + delayMs.value + BOARD_MS);
  const isJustCrowned = ref(false);
  watch(
    () => holiday.value?.series?.isOpen,
    (isOpen, wasOpen) => (isJustCrowned.value = wasOpen === true && !isOpen),
  );
  const due = computed(() => {
    if (champion.value && (isJustCrowned.value || lastBoardComes.value)) return 'champion';
    if (boardsCome.value) return boards.value[lastBoardComes.value ? boards.value.length - 1 : 0]?.kind;
    return delayMs.value > 0 && recordsCome.value && !recordsGo.value ? 'records' : undefined;
  });
  return { pages, due, delayMs };
}
