<script setup lang="ts">
import { Menu, NotebookText, QrCode, Tablet, X } from '@lucide/vue';
import { useIdle } from '@vueuse/core';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import { usePanelsStore } from '../../stores/panels';

export type DisplayPage = 'sheet' | 'qr';

/** The display's buttons. They show when a pointer moves or a key is pressed. */
defineProps<{ isInLobby: boolean }>();
const opened = defineModel<DisplayPage | null>('opened', { required: true });
const liesFlat = defineModel<boolean>('liesFlat', { required: true });

const SHOWN_MS = 5000;

const { t } = useI18n();
const panels = usePanelsStore();
const { idle } = useIdle(SHOWN_MS, {
  events: ['pointermove', 'pointerdown', 'keydown'],
  initialState: true,
  listenForVisibilityChange: false,
});

function toggle(page: DisplayPage): void {
  opened.value = opened.value === page ? null : page;
}
</script>

<template>
  <div class="table-screen-buttons" :class="{ 'is-idle': idle && !opened }">
    <template v-if="!isInLobby">
      <BaseButton
        :icon="opened === 'sheet' ? X : NotebookText"
        :label="opened === 'sheet' ? t('common.close') : t('common.panels.sheet')"
        @click="toggle('sheet')"
      />
      <BaseButton
        :icon="opened === 'qr' ? X : QrCode"
        :label="opened === 'qr' ? t('common.close') : t('table.showQr')"
        @click="toggle('qr')"
      />
      <BaseButton
        :icon="Tablet"
        :label="t('table.lieFlat')"
        :aria-pressed="liesFlat"
        @click="liesFlat = !liesFlat"
      />
    </template>
    <BaseButton :icon="Menu" :label="t('common.panels.menu')" @click="panels.open('menu')" />
  </div>
</template>
