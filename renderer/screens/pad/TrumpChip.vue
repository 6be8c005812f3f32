<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { RoundPlan } from '../../../shared/engine';
import { trumpName } from '../../components/cards/card-names';
import SuitIcon from '../../components/cards/SuitIcon.vue';

const { trump, editable } = defineProps<{ trump: RoundPlan['trump']; editable?: boolean }>();
const emit = defineEmits<{ edit: [] }>();
const { t } = useI18n();

const label = computed(() => {
  if (trump === 'drawn') return t(editable ? 'pad.trump.choose' : 'sheet.drawnTrump');
  return editable ? t('pad.trump.change', { trump: trumpName(trump) }) : trumpName(trump);
});
</script>

<template>
  <component
    :is="editable ? 'button' : 'span'"
    class="trump-chip"
    v-bind="editable ? { type: 'button', onClick: () => emit('edit') } : { role: 'img' }"
    :aria-label="label"
    :title="label"
  >
    <template v-if="trump === 'drawn'">?</template>
    <SuitIcon v-else-if="trump" :suit="trump" decorative />
    <Ban v-else :size="24" aria-hidden="true" />
  </component>
</template>

<style scoped>
.trump-chip {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--target);
  height: var(--target);
  border: 1px solid var(--edge);
  border-radius: 50%;
  background: var(--cream);
  color: var(--ink-soft);
  font-size: 28px;
  font-weight: 720;
  line-height: 1;
}
</style>
