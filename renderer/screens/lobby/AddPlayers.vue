<script setup lang="ts">
import { Armchair, Bot } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_PLAYERS, type Mode } from '../../../shared/engine';
import type { PlayerInfo } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import NameForm from '../../components/base/NameForm.vue';
import { useJoin } from '../../seats/use-join';
import { usePreferencesStore } from '../../stores/preferences';
import { useTableStore, type RequestResult } from '../../stores/table';

const { players, mode } = defineProps<{ players: readonly PlayerInfo[]; mode: Mode }>();

const { t } = useI18n();
const table = useTableStore();
const join = useJoin();
const ownForm = useTemplateRef('ownForm');
const guestForm = useTemplateRef('guestForm');
const ownName = ref(usePreferencesStore().name);
const guestName = ref('');
const isSittingDown = ref(false);

const names = computed(() => players.map(({ name }) => name));
const isPad = computed(() => mode === 'pad');

async function offerSeat(): Promise<void> {
  isSittingDown.value = true;
  await nextTick();
  ownForm.value?.focus();
}

/** The field is free for the next name at once, so that nobody types into the last one. */
async function addGuest(name: string): Promise<RequestResult> {
  guestName.value = '';
  guestForm.value?.focus();
  const answer = await table.request({ type: 'add-player', name }, { quiet: true });
  if (answer.error) guestName.value ||= name;
  return answer;
}

/** A new bot is as good as the last one, since tables tend to want them alike. */
function addBot(): void {
  const level = players.filter((player) => player.level).at(-1)?.level ?? undefined;
  void table.request({ type: 'add-bot', level });
}
</script>

<template>
  <p v-if="names.length >= MAX_PLAYERS[mode]" class="soft">{{ t('errors.table-full') }}</p>
  <template v-else>
    <NameForm
      v-if="isPad"
      ref="guestForm"
      v-model="guestName"
      :label="t('lobby.add.guest')"
      :action="t('lobby.add.add')"
      :taken="names"
      :submit="addGuest"
    />
    <NameForm
      v-if="isSittingDown && !table.me"
      ref="ownForm"
      v-model="ownName"
      :label="t('join.yourName')"
      :action="t('lobby.add.sit')"
      :taken="names"
      :submit="join"
    />
    <div v-if="!isPad" class="cluster ways">
      <BaseButton v-if="!table.me && !isSittingDown" :icon="Armchair" @click="offerSeat">
        {{ t('lobby.add.me') }}
      </BaseButton>
      <BaseButton :icon="Bot" data-repeats="bot" @click="addBot">{{ t('lobby.add.bot') }}</BaseButton>
    </div>
  </template>
</template>

<style scoped>
.ways > * {
  flex: 1 1 auto;
  padding-inline: 0.6em;
}
</style>
