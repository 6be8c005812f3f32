<script setup lang="ts">
import { Armchair, Coffee } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { PlayerInfo } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import { useTableStore } from '../stores/table';
import NoticeBar from './NoticeBar.vue';

/** For a player who is left out of this deal or the next. */
const { player } = defineProps<{ player: PlayerInfo; isDealtIn: boolean; hasDealsLeft: boolean }>();

const { t } = useI18n();
const table = useTableStore();

/** A shared device says the name. */
function say(key: 'willSitOut' | 'sitOut' | 'willPlay' | 'willPlayNextGame'): string {
  return table.isShared ? t(`sharing.named.${key}`, { name: isolate(player.name) }) : t(`seating.you.${key}`);
}
</script>

<template>
  <NoticeBar v-if="player.sitsOut" :icon="Coffee" :text="say(isDealtIn ? 'willSitOut' : 'sitOut')">
    <BaseButton variant="primary" @click="table.request({ type: 'sit-out', player: player.id, on: false })">
      {{ t(isDealtIn ? 'seating.stay' : 'seating.comeBack') }}
    </BaseButton>
  </NoticeBar>
  <NoticeBar v-else :icon="Armchair" :text="say(hasDealsLeft ? 'willPlay' : 'willPlayNextGame')" />
</template>
