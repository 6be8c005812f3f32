<script setup lang="ts">
import { Menu, Pencil } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { PadRoundView } from '../../../shared/engine';
import BaseButton from '../../components/base/BaseButton.vue';
import { usePanelsStore } from '../../stores/panels';
import TrumpChip from './TrumpChip.vue';

defineProps<{ round: PadRoundView; rounds: number; editable?: boolean }>();
defineEmits<{ trump: []; edit: [] }>();
const { t } = useI18n();
const panels = usePanelsStore();
</script>

<template>
  <header class="pad-header">
    <TrumpChip :trump="round.trump" :editable="editable" @edit="$emit('trump')" />
    <h1>
      <component
        :is="editable ? 'button' : 'span'"
        class="title"
        v-bind="editable ? { type: 'button', onClick: () => $emit('edit') } : {}"
      >
        <small>{{ t('pad.round', { round: round.index + 1, rounds }) }}</small>
        <span>{{ t('common.cards', round.cards) }} <Pencil v-if="editable" aria-hidden="true" /></span>
        <span v-if="editable" class="visually-hidden">{{ t('pad.plan.change') }}</span>
      </component>
    </h1>
    <div class="buttons">
      <slot />
      <BaseButton
        variant="quiet"
        :icon="Menu"
        :label="t('common.panels.menu')"
        @click="panels.open('menu')"
      />
    </div>
  </header>
</template>

<style scoped>
.pad-header {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-2);
  align-items: center;
}

h1 {
  font-size: 1.2em;
  line-height: 1.1;
}

.title {
  position: relative;
  display: grid;
  align-content: center;
  min-height: var(--target);
  text-align: start;
  white-space: nowrap;
}

.title svg {
  display: inline;
  width: 0.7em;
  height: 0.7em;
  color: var(--text-soft);
}

small {
  color: var(--text-soft);
  font-size: 0.72em;
  font-weight: 560;
  letter-spacing: 0;
}

.buttons {
  display: flex;
  margin-left: auto;
}
</style>
