<script setup lang="ts">
import { AppWindow, MonitorOff, Tv } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../components/base/BaseButton.vue';
import { theDesktop } from '../connection/bridge';
import { useDesktopStore } from './desktop-store';
import SwapButton from './SwapButton.vue';

const { t } = useI18n();
const desktop = theDesktop();
const store = useDesktopStore();
const hasSecondScreen = computed(() => (store.state?.screens ?? 1) > 1);
const place = computed(() => store.state?.display ?? 'closed');
const canShow = computed(
  () => place.value === 'closed' || (place.value === 'window' && hasSecondScreen.value),
);
</script>

<template>
  <div class="desktop-controls cluster">
    <BaseButton v-if="canShow" :icon="hasSecondScreen ? Tv : AppWindow" @click="desktop.showDisplay()">
      {{ hasSecondScreen ? t('desktop.display.send') : t('desktop.display.open') }}
    </BaseButton>
    <SwapButton v-if="place === 'second-screen'" />
    <BaseButton v-if="place !== 'closed'" :icon="MonitorOff" @click="desktop.closeDisplay()">
      {{ t('desktop.display.close') }}
    </BaseButton>
    <p v-if="store.state?.hosting" class="soft">{{ t('desktop.keepOpen') }}</p>
  </div>
</template>

<style scoped>
.desktop-controls > * {
  flex: 1 1 auto;
}

.desktop-controls > p {
  width: 100%;
  text-align: center;
}
</style>
