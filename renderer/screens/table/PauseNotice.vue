<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { useTableStore } from '../../stores/table';

defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const store = useTableStore();
</script>

<template>
  <div class="tv-pause paper" data-overlaps>
    <h2 class="tv-heading"><Pause aria-hidden="true" /> {{ t('table.paused') }}</h2>
    <p>{{ t(`common.paused.${snapshot.table.paused}`) }}</p>
    <BaseButton
      v-if="snapshot.you.manages && snapshot.table.paused === 'host'"
      variant="primary"
      :icon="Play"
      @click="store.request({ type: 'pause', paused: false })"
    >
      {{ t('table.resume') }}
    </BaseButton>
  </div>
</template>

<style>
.tv-pause {
  position: absolute;
  top: 52%;
  left: 50%;
  z-index: 6;
  display: grid;
  gap: 0.5em;
  justify-items: center;
  width: 18em;
  padding: 0.9em 1em 1.1em;
  border-radius: 0.9em;
  box-shadow: 0 0 0 100vmax rgb(5 22 18 / 45%);
  text-align: center;
  transform: translate(-50%, -50%);
}

.tv-pause h2 {
  display: flex;
  gap: 0.3em;
  align-items: center;
}
</style>
