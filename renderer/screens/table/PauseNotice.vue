<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { TableInfo } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { useTableStore } from '../../stores/table';

/** It stands under the table, so that the trick stays in view while a card is taken back. */
defineProps<{ reason: NonNullable<TableInfo['paused']>; mayResume: boolean }>();
const { t } = useI18n();
const store = useTableStore();
</script>

<template>
  <div class="tv-pause paper">
    <Pause aria-hidden="true" />
    <h2 class="warm">{{ t('table.paused') }}</h2>
    <p>{{ t(`common.paused.${reason}`) }}</p>
    <BaseButton
      v-if="mayResume && reason === 'host'"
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
  display: flex;
  flex: none;
  gap: 0.3em 0.6em;
  align-items: center;
  align-self: center;
  max-width: calc(100% - 5em);
  min-height: 2.4em;
  padding: 0.25em 0.9em;
  border-radius: 0.7em;
  line-height: 1.1;
}

.tv-pause > .lucide {
  fill: currentcolor;
  font-size: 1.2em;
}

.tv-pause h2 {
  font-size: 1.5em;
}

.is-upright .tv-pause {
  flex-wrap: wrap;
  justify-content: center;
  max-width: 100%;
  text-align: center;
}
</style>
