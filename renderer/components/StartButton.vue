<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { MIN_PLAYERS, type Mode } from '../../shared/engine';
import type { PlayerInfo } from '../../shared/protocol';
import BaseButton from './base/BaseButton.vue';
import BaseDialog from './base/BaseDialog.vue';
import { sentenceAbout } from './base/names';

/** A button that starts a game, but asks first if cards would be dealt to people who are away. */
defineOptions({ inheritAttrs: false });
const { seats, mode } = defineProps<{ seats: readonly PlayerInfo[]; mode: Mode }>();
const emit = defineEmits<{ start: [sitOut: string[]] }>();

const { t } = useI18n();
const isAsking = ref(false);
const playing = computed(() => seats.filter(({ sitsOut }) => !sitsOut));
// On the pad the scorer writes for whoever has no phone.
const absent = computed(() => (mode === 'cards' ? playing.value.filter(({ away }) => away) : []));
const canLeaveOut = computed(
  () => absent.value.length > 0 && playing.value.length - absent.value.length >= MIN_PLAYERS,
);

function start(without: readonly PlayerInfo[]): void {
  isAsking.value = false;
  emit(
    'start',
    without.map(({ id }) => id),
  );
}
</script>

<template>
  <BaseButton v-bind="$attrs" @click="absent.length > 0 ? (isAsking = true) : start([])"><slot /></BaseButton>
  <BaseDialog
    v-if="isAsking"
    size="small"
    :title="t(absent.length > 0 ? 'lobby.away.title' : 'lobby.away.allBack')"
    @close="isAsking = false"
  >
    <div class="stack" role="status">
      <p v-for="sentence in sentenceAbout('lobby.away.who', absent)" :key="sentence">{{ sentence }}</p>
      <p v-if="canLeaveOut" class="soft">{{ t('lobby.away.canJoin') }}</p>
    </div>
    <template #actions>
      <BaseButton @click="isAsking = false">{{ t('lobby.away.wait') }}</BaseButton>
      <BaseButton v-if="canLeaveOut" @click="start(absent)">{{ t('lobby.away.without') }}</BaseButton>
      <BaseButton variant="primary" @click="start([])">
        {{ t(absent.length > 0 ? 'lobby.away.anyway' : 'lobby.start') }}
      </BaseButton>
    </template>
  </BaseDialog>
</template>
