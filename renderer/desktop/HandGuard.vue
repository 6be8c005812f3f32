<script setup lang="ts">
import { Eye, Tv } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import BaseDialog from '../components/base/BaseDialog.vue';
import { theDesktop } from '../connection/bridge';
import { useDesktopStore } from './desktop-store';
import { mayShowHandToOthers } from './screen-sharing';
import SwapButton from './SwapButton.vue';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const store = useDesktopStore();
const desktop = theDesktop();

const isAccepted = ref(false);
const isAtRisk = computed(() => store.state !== null && mayShowHandToOthers(snapshot, store.state));
const mayBeOnTv = computed(() => store.state?.exposure === 'maybe-tv');

// Ask again when a screen is plugged in, unplugged or mirrored.
watch(
  () => store.state?.arrangement,
  () => (isAccepted.value = false),
);
</script>

<template>
  <BaseDialog
    v-if="isAtRisk && !isAccepted"
    class="hand-guard"
    :title="t('desktop.guard.title')"
    needs-answer
  >
    <div v-if="mayBeOnTv" class="stack">
      <p>{{ t('desktop.guard.onTv') }}</p>
      <SwapButton v-if="store.state?.display === 'second-screen'" />
      <BaseButton v-else :icon="Tv" @click="desktop.showDisplay()">{{
        t('desktop.display.send')
      }}</BaseButton>
    </div>
    <div v-else class="stack">
      <p>{{ t('desktop.guard.risk') }}</p>
      <p class="soft">{{ t(`desktop.guard.extend.${desktop.platform}`) }} {{ t('desktop.guard.then') }}</p>
    </div>
    <template #actions>
      <BaseButton variant="primary" size="large" :icon="Eye" @click="isAccepted = true">
        {{ t('desktop.guard.show') }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>

<style>
/* Opaque, since the cards lie behind it. */
.base-dialog.hand-guard::backdrop {
  background: var(--felt-cloth);
}
</style>
