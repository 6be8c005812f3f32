<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { FinishedTrick } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import BaseDialog from '../components/base/BaseDialog.vue';
import { withTrick } from './replay-view';
import RoundTable from './RoundTable.vue';
import { tableView } from './table-view';
import { about } from './wording';

const { snapshot, trick } = defineProps<{ snapshot: Snapshot; trick: FinishedTrick | null }>();
const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const view = computed(() => {
  const round = snapshot.game?.round;
  return round && trick && withTrick(tableView(snapshot, round), trick, round.trump);
});
</script>

<template>
  <BaseDialog :title="t('hand.header.previous.label')" @close="emit('close')">
    <template v-if="trick && view">
      <p>{{ about(snapshot, trick.winner, 'took') }}</p>
      <div class="cloth felt"><RoundTable kind="replay" :view="view" /></div>
    </template>
    <p v-else>{{ t('hand.noTrickYet') }}</p>
  </BaseDialog>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

.cloth {
  margin-top: var(--space-3);
  padding: 10px 6px;
  border-radius: var(--radius-m);
  background: var(--felt);
}

.round-table {
  height: clamp(180px, var(--window-height) - 13rem, 340px);
}
</style>
