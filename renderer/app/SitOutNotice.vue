<script setup lang="ts">
import { Armchair, Coffee } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { canChangeSeats, sitsOut } from '../seats/seating';
import { useTableStore } from '../stores/table';
import NoticeBar from './NoticeBar.vue';

/** For a player who is left out of this deal or the next. */
const { snapshot, player } = defineProps<{ snapshot: Snapshot; player: string; isDealtIn: boolean }>();

const { t } = useI18n();
const table = useTableStore();
const isOut = computed(() => sitsOut(snapshot, player));
</script>

<template>
  <NoticeBar
    v-if="isOut"
    :icon="Coffee"
    :text="t(isDealtIn ? 'seating.you.willSitOut' : 'seating.you.sitOut')"
  >
    <template v-if="canChangeSeats(snapshot)" #default>
      <BaseButton variant="primary" @click="table.request({ type: 'sit-out', player, on: false })">
        {{ t(isDealtIn ? 'seating.stay' : 'seating.comeBack') }}
      </BaseButton>
    </template>
  </NoticeBar>
  <NoticeBar v-else :icon="Armchair" :text="t('seating.you.willPlay')" />
</template>
