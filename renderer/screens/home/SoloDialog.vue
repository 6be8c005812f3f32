<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { BOT_LEVELS } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import { playAlone } from '../../desktop/host-table';
import { LENGTHS, OPPONENT_COUNTS, SHORT_PEAK, useSoloStore } from '../../desktop/solo-choice';

const emit = defineEmits<{ close: [] }>();

const { t } = useI18n();
const solo = useSoloStore();
const counts = OPPONENT_COUNTS.map((value) => ({ value, label: String(value) }));
const levels = computed(() => BOT_LEVELS.map((value) => ({ value, label: t(`common.levels.${value}`) })));
const lengths = computed(() => LENGTHS.map((value) => ({ value, label: t(`solo.lengths.${value}`) })));
</script>

<template>
  <BaseDialog :title="t('home.solo.title')" @close="emit('close')">
    <div class="stack">
      <SegmentedChoice v-model="solo.opponents" :label="t('solo.opponents')" :options="counts" />
      <SegmentedChoice v-model="solo.level" :label="t('solo.level')" :options="levels" />
      <SegmentedChoice
        v-model="solo.length"
        :label="t('solo.length')"
        :options="lengths"
        :hint="t(`solo.lengthHints.${solo.length}`, { peak: SHORT_PEAK })"
      />
    </div>
    <template #actions>
      <BaseButton variant="primary" size="large" :icon="Play" @click="playAlone">
        {{ t('lobby.start') }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>
