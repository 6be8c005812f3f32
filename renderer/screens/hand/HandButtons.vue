<script setup lang="ts">
import { History, Menu, NotebookText } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { usePanelsStore } from '../../stores/panels';
import IconButton from './IconButton.vue';

/** The buttons at the top of the hand. */
defineProps<{ hasPrevious: boolean }>();
defineEmits<{ previous: [] }>();

const { t } = useI18n();
const panels = usePanelsStore();
</script>

<template>
  <IconButton
    v-if="hasPrevious"
    :icon="History"
    :caption="t('hand.header.previous.caption')"
    :aria-label="t('hand.header.previous.label')"
    @click="$emit('previous')"
  />
  <IconButton
    :icon="NotebookText"
    :caption="t('hand.header.sheet.caption')"
    :aria-label="t('hand.header.sheet.label')"
    @click="panels.open('sheet')"
  />
  <IconButton
    :icon="Menu"
    :caption="t('hand.header.menu')"
    :aria-label="t('hand.header.menu')"
    @click="panels.open('menu')"
  />
</template>
