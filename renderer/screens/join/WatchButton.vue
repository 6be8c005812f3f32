<script setup lang="ts">
import { Eye, Tv } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import { useTableStore } from '../../stores/table';
import { useWatchingStore } from '../../stores/watching';

/** The one way to follow the table without a seat. A screen that the room can read becomes the table display. */
const { t } = useI18n();
const table = useTableStore();
const watching = useWatchingStore();

function follow(): void {
  if (table.snapshot?.you.claim) void table.request({ type: 'cancel-claim' });
  if (watching.suitsDisplay) table.reconnect({ role: 'display' });
  else watching.on = true;
}
</script>

<template>
  <BaseButton :icon="watching.suitsDisplay ? Tv : Eye" @click="follow">
    {{ t(watching.suitsDisplay ? 'app.beDisplay' : 'join.watch') }}
  </BaseButton>
</template>
