<script setup lang="ts">
import { Smartphone } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { useTableStore } from '../stores/table';

/** Lets the host hand the controls to the first phone in one press, so that nobody has to walk to the laptop. */
const { players, firstPhone } = defineProps<{ players: readonly PlayerInfo[]; firstPhone?: string }>();

const { t } = useI18n();
const table = useTableStore();
const player = computed(() => players.find(({ id }) => id === firstPhone));
</script>

<template>
  <BaseButton
    v-if="player"
    :icon="Smartphone"
    :title="t('lobby.settings.controlsHint')"
    @click="table.request({ type: 'give-controls', player: player.id })"
  >
    {{ t('lobby.offerControls', { name: isolate(player.name) }) }}
  </BaseButton>
</template>
