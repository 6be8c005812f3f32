<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { PACES, type ManageInfo, type TableInfo } from '../../shared/protocol';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import { isolate } from '../components/base/names';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import { useTableStore } from '../stores/table';
import ControlsSwitch from './ControlsSwitch.vue';
import PrivateSwitch from './PrivateSwitch.vue';

/** The settings that can be changed during a game too. */
const { table } = defineProps<{ table: TableInfo; manage: ManageInfo; isHost: boolean }>();
const { t } = useI18n();
const store = useTableStore();

/** `instant` is for scripts, and shows only when one has set it. */
const paces = computed(() =>
  PACES.filter((pace) => pace !== 'instant' || table.pace === pace).map((value) => ({
    value,
    label: t(`common.paces.${value}`),
  })),
);
</script>

<template>
  <SegmentedChoice
    :model-value="table.pace"
    :label="t('lobby.settings.pace')"
    :options="paces"
    @update:model-value="store.request({ type: 'configure', pace: $event })"
  />
  <template v-if="table.mode === 'cards'">
    <BaseSwitch
      :model-value="table.hints"
      :label="t('lobby.settings.hints')"
      :hint="t('lobby.settings.hintsHint')"
      @update:model-value="store.request({ type: 'configure', hints: $event })"
    />
    <BaseSwitch
      :model-value="table.takeBacks"
      :label="t('takeBack.setting')"
      :hint="t('takeBack.settingHint')"
      @update:model-value="store.request({ type: 'configure', takeBacks: $event })"
    />
  </template>
  <PrivateSwitch :code="table.code" :onlookers="manage.onlookers ?? 0" />
  <!-- A player's own switch is among their options, but this person is not in the list of players. -->
  <ControlsSwitch
    v-if="manage.seatlessController"
    has-controls
    :player="null"
    :is-host="isHost"
    :label="t('lobby.runsTable', { name: isolate(manage.seatlessController) })"
  />
</template>
