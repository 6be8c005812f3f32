<script setup lang="ts">
import { Menu } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { PadRoundView } from '../../../shared/engine';
import BaseButton from '../../components/base/BaseButton.vue';
import { usePanelsStore } from '../../stores/panels';
import TrumpChip from './TrumpChip.vue';

defineProps<{ round: PadRoundView; rounds: number; trumpIsOpen?: boolean }>();
defineEmits<{ trump: [] }>();
const { t } = useI18n();
const panels = usePanelsStore();
</script>

<template>
  <header class="pad-header">
    <TrumpChip :trump="round.trump" :editable="trumpIsOpen" @edit="$emit('trump')" />
    <h1>
      <span>{{ t('pad.round', { round: round.index + 1, rounds }) }}</span>
      {{ t('common.cards', round.cards) }}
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
  display: grid;
  font-size: 1.2em;
  line-height: 1.1;
}

h1 span {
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
