<script setup lang="ts">
import { computed } from 'vue';
import SeatPlate from '../../round/SeatPlate.vue';
import type { SeatView } from '../../round/table-view';
import { ownTask } from './instruction';

/** The player's own face and tricks. What their bid asks of them takes the name's place. */
const { seat } = defineProps<{ seat: SeatView }>();
const task = computed(() => ownTask(seat));
</script>

<template>
  <SeatPlate class="own-seat" :seat="seat">
    <p class="own-task">
      <template v-if="task">{{ task }}</template>
      <bdi v-else>{{ seat.info.name }}</bdi>
    </p>
  </SeatPlate>
</template>
