<script setup lang="ts">
import { watch } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../components/base/BaseButton.vue';
import BaseDialog from '../components/base/BaseDialog.vue';
import { lazy } from '../components/lazy';
import { desktop } from '../connection/bridge';
import { isYourTurn } from '../round/events';
import { acceptDroppedGames } from '../stores/inbox';
import { isAvailable } from '../stores/panel-available';
import { usePanelsStore, type Panel } from '../stores/panels';
import { useTableStore } from '../stores/table';
import ErrorBoundary from './ErrorBoundary.vue';

const BookPanel = lazy(() => import('../screens/book/BookPanel.vue'));
const HandsPanel = lazy(() => import('../screens/book/HandsPanel.vue'));
const HolidayPanel = lazy(() => import('../screens/book/HolidayPanel.vue'));
const InviteCard = lazy(() => import('../hosting/InviteCard.vue'));
const MenuPanel = lazy(() => import('../screens/menu/MenuPanel.vue'));
const ResultPanel = lazy(() => import('../screens/book/ResultPanel.vue'));
const ReviewPanel = lazy(() => import('../screens/book/ReviewPanel.vue'));
const RulesPage = lazy(() => import('../screens/rules/RulesPage.vue'));
const SheetPanel = lazy(() => import('../screens/sheet/SheetPanel.vue'));

const SIZES = {
  menu: 'normal',
  qr: 'normal',
  sheet: 'wide',
  rules: 'wide',
  hands: 'wide',
  review: 'wide',
  result: 'normal',
  holiday: 'normal',
  book: 'full',
} as const satisfies Record<Panel, string>;

const { t } = useI18n();
const table = useTableStore();
const panels = usePanelsStore();

acceptDroppedGames(() => isAvailable('book', table.snapshot, desktop !== null));

watch(
  () => panels.current && !isAvailable(panels.current, table.snapshot, desktop !== null),
  (isEmpty) => isEmpty && panels.close(),
);
// A new game, a new seat or a lost one must not go unseen behind a panel. Reading is left in peace.
watch([() => table.snapshot?.table.gameId, () => table.me?.id, () => table.status === 'ended'], () => {
  if (panels.current !== 'rules' && panels.current !== 'book') panels.close();
});
</script>

<template>
  <BaseDialog
    v-if="panels.current"
    :key="panels.current"
    :title="t(`common.panels.${panels.current}`)"
    :size="SIZES[panels.current]"
    @close="panels.close"
  >
    <template #tools>
      <BaseButton
        v-if="table.snapshot?.game && isYourTurn(table.snapshot)"
        variant="turn"
        @click="panels.close"
      >
        {{ t('app.yourTurn') }}
      </BaseButton>
    </template>
    <ErrorBoundary>
      <MenuPanel v-if="panels.current === 'menu'" :snapshot="table.snapshot" />
      <BookPanel v-else-if="panels.current === 'book'" />
      <RulesPage v-else-if="panels.current === 'rules'" :snapshot="table.snapshot" />
      <template v-else-if="table.snapshot">
        <InviteCard
          v-if="panels.current === 'qr'"
          :table="table.snapshot.table"
          :manage="table.snapshot.manage"
        />
        <SheetPanel v-else-if="panels.current === 'sheet'" :snapshot="table.snapshot" />
        <HandsPanel v-else-if="panels.current === 'hands'" :snapshot="table.snapshot" />
        <HolidayPanel v-else-if="panels.current === 'holiday'" :snapshot="table.snapshot" />
        <ResultPanel
          v-else-if="panels.current === 'result'"
          :key="table.snapshot.lastGame?.id"
          :snapshot="table.snapshot"
        />
        <ReviewPanel v-else-if="panels.current === 'review'" :key="`review ${table.snapshot.lastGame?.id}`" />
      </template>
    </ErrorBoundary>
  </BaseDialog>
</template>
