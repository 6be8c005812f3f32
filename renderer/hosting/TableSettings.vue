<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { PACES, type Snapshot } from '../../shared/protocol';
import BaseSwitch from '../components/base/BaseSwitch.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import SelectField from '../components/base/SelectField.vue';
import { useTableStore } from '../stores/table';
import GiveControls from './GiveControls.vue';
import PrivateSwitch from './PrivateSwitch.vue';

/** The settings that can be changed during a game too. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const table = useTableStore();

/** `instant` is for scripts, and shows only when one has set it. */
const paces = computed(() =>
  PACES.filter((pace) => pace !== 'instant' || snapshot.table.pace === pace).map((value) => ({
    value,
    label: t(`common.paces.${value}`),
  })),
);
/** Stands in the list for someone who has the controls and no seat. */
const SEATLESS = 'seatless';
const seatless = computed(() => snapshot.manage?.seatlessController);
const controllers = computed(() => [
  { value: null, label: t('lobby.settings.onlyHost') },
  ...(seatless.value ? [{ value: SEATLESS, label: seatless.value }] : []),
  ...snapshot.players
    .filter(({ kind, id }) => kind === 'human' && !(snapshot.you.isHost && id === table.me?.id))
    .map(({ id, name }) => ({ value: id, label: name })),
]);
</script>

<template>
  <SegmentedChoice
    :model-value="snapshot.table.pace"
    :label="t('lobby.settings.pace')"
    :options="paces"
    @update:model-value="table.request({ type: 'configure', pace: $event })"
  />
  <BaseSwitch
    v-if="snapshot.table.mode === 'cards'"
    :model-value="snapshot.table.hints"
    :label="t('lobby.settings.hints')"
    :hint="t('lobby.settings.hintsHint')"
    @update:model-value="table.request({ type: 'configure', hints: $event })"
  />
  <BaseSwitch
    v-if="snapshot.table.mode === 'cards'"
    :model-value="snapshot.table.takeBacks"
    :label="t('takeBack.setting')"
    :hint="t('takeBack.settingHint')"
    @update:model-value="table.request({ type: 'configure', takeBacks: $event })"
  />
  <PrivateSwitch :snapshot="snapshot" />
  <GiveControls v-if="controllers.length > 1" v-slot="{ giveTo, isAsking }" :snapshot="snapshot"
    ><SelectField
      :key="String(isAsking)"
      :model-value="seatless ? SEATLESS : snapshot.table.controller"
      :label="t('lobby.settings.controls')"
      :hint="t('lobby.settings.controlsHint')"
      :options="controllers"
      @update:model-value="giveTo($event)"
  /></GiveControls>
</template>
