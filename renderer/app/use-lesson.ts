import { watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { useBack } from '../components/base/back-button';
import { useLessonStore } from '../stores/lesson';
import { useTableStore } from '../stores/table';
import { useToastsStore } from '../stores/toasts';

/** Ends the lesson at Back, and as soon as anything else than the screen that it was opened from should show. */
export function useLessonClosing(screen: () => unknown): void {
  const { t } = useI18n();
  const [lesson, table, toasts] = [useLessonStore(), useTableStore(), useToastsStore()];

  useBack(() => lesson.isOpen, lesson.close);
  watch([screen, () => table.target?.origin], () => {
    // The lesson's hand looks like the real one, so say that the real game has begun.
    if (lesson.isOpen && table.snapshot?.table.stage === 'playing') toasts.show(t('app.lesson.gaveWay'));
    lesson.close();
  });
}
