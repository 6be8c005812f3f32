<script setup lang="ts">
import { isDisplayWindow } from '../connection/bridge';
import { useTableStore } from '../stores/table';
import HandGuard from './HandGuard.vue';
import HostGone from './HostGone.vue';
import { isOwnTable } from './host-table';
import { useDisplayWindow, useMainWindow } from './windows';

/** All that the desktop app adds to the page that phones get. */
const table = useTableStore();

if (isDisplayWindow) useDisplayWindow();
else useMainWindow();
</script>

<template>
  <template v-if="!isDisplayWindow && table.snapshot">
    <HandGuard :key="table.snapshot.table.id" :snapshot="table.snapshot" />
    <HostGone
      v-if="table.status === 'reconnecting' && !isOwnTable(table.target)"
      :snapshot="table.snapshot"
    />
  </template>
</template>
