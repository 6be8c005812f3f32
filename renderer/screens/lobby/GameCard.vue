<script setup lang="ts">
import { BookOpen, SlidersHorizontal } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { MODES, type Mode } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import BaseDialog from '../../components/base/BaseDialog.vue';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import { lazy } from '../../components/lazy';
import RulesSummary from '../../rules/RulesSummary.vue';
import { usePanelsStore } from '../../stores/panels';
import { useTableStore } from '../../stores/table';

const RulesPicker = lazy(() => import('../../rules/RulesPicker.vue'));
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const panels = usePanelsStore();
const isPicking = ref(false);
const modes = computed(() => MODES.map((value) => ({ value, label: t(`common.modes.${value}`) })));

function setMode(mode: Mode): void {
  void table.request({ type: 'configure', mode });
}

const picker = useTemplateRef<{ finish?: () => Promise<boolean> }>('picker');

/** The picker may not have loaded yet. */
async function finishPicking(): Promise<void> {
  if ((await picker.value?.finish?.()) !== false) isPicking.value = false;
}
</script>

<template>
  <section class="paper leaf stack">
    <h2>{{ t('lobby.game.title') }}</h2>
    <SegmentedChoice
      v-if="snapshot.you.manages"
      hide-label
      :model-value="snapshot.table.mode"
      :label="t('lobby.game.mode')"
      :hint="t(`lobby.game.modeHint.${snapshot.table.mode}`)"
      :options="modes"
      @update:model-value="setMode"
    />
    <p v-else-if="snapshot.table.mode === 'pad'" class="soft">{{ t('lobby.game.modeHint.pad') }}</p>
    <RulesSummary :snapshot="snapshot" :compact="snapshot.you.manages" />
    <div class="cluster ways">
      <BaseButton v-if="snapshot.you.manages" :icon="SlidersHorizontal" @click="isPicking = true">
        {{ t('lobby.game.changeRules') }}
      </BaseButton>
      <BaseButton :icon="BookOpen" @click="panels.open('rules')">{{ t('lobby.game.howToPlay') }}</BaseButton>
    </div>
    <BaseDialog
      v-if="isPicking && snapshot.you.manages"
      size="wide"
      :title="t('lobby.game.changeRules')"
      @close="isPicking = false"
    >
      <RulesPicker ref="picker" :snapshot="snapshot" />
      <template #actions>
        <BaseButton variant="primary" @click="finishPicking">{{ t('common.done') }}</BaseButton>
      </template>
    </BaseDialog>
  </section>
</template>

<style scoped>
h2 {
  font-size: var(--text-l);
}

.ways > * {
  flex: 1 1 auto;
}
</style>
