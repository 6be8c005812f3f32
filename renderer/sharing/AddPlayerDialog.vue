<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { checkSeating, MAX_PLAYERS } from '../../shared/engine';
import { faceForName, nameKey, type Face, type PlayerInfo, type Snapshot } from '../../shared/protocol';
import BaseDialog from '../components/base/BaseDialog.vue';
import NameForm from '../components/base/NameForm.vue';
import { MAX_SEATS_ON_DEVICE } from '../connection/device';
import FaceButton from '../seats/FaceButton.vue';
import SeatButtons from '../seats/SeatButtons.vue';
import { canChangeSeats } from '../seats/seating';
import { useTableStore, type RequestResult } from '../stores/table';

const { snapshot } = defineProps<{ snapshot: Snapshot }>();
const emit = defineEmits<{ done: []; close: [] }>();

const { t } = useI18n();
const table = useTableStore();
const name = ref('');
const pickedFace = ref<Face>();

const players = computed(() => snapshot.seats ?? snapshot.players);
const absent = computed(() => players.value.filter(({ away }) => away));
const isLobby = computed(() => snapshot.table.stage === 'lobby');
const hasSeatForNewcomer = computed(() => {
  const { game } = snapshot;
  if (!game) return players.value.length < MAX_PLAYERS.cards;
  return (
    canChangeSeats(snapshot) && !checkSeating([...game.seating, game.players], game.players + 1, 'cards')
  );
});
const newcomer = computed(() => ({
  name: name.value,
  face:
    pickedFace.value ??
    faceForName(
      name.value,
      players.value.map(({ face }) => face),
    ),
}));

async function closeIfDone(asked: Promise<RequestResult>): Promise<RequestResult> {
  const result = await asked;
  if (!result.error) emit('done');
  return result;
}

/** Someone who has a device of their own only borrows this one. */
function pickUp({ id, noDevice }: PlayerInfo, quiet = false): Promise<RequestResult> {
  return closeIfDone(table.addPlayer({ type: 'claim', player: id, loan: !noDevice }, { quiet }));
}

/** Typing the name of someone who is away is the same as picking it. */
function add(typed: string): Promise<RequestResult> {
  const namesake = absent.value.find((player) => nameKey(player.name) === nameKey(typed));
  if (namesake) return pickUp(namesake, true);
  const person = { name: typed, face: pickedFace.value };
  const request = isLobby.value ? ({ type: 'join' } as const) : ({ type: 'claim', player: null } as const);
  return closeIfDone(table.addPlayer({ ...request, ...person }, { quiet: true }));
}
</script>

<template>
  <BaseDialog :title="t('app.addPlayer')" @close="emit('close')">
    <p v-if="table.people.length >= MAX_SEATS_ON_DEVICE">
      {{ t('sharing.add.full', { limit: MAX_SEATS_ON_DEVICE }) }}
    </p>
    <div v-else class="stack">
      <p class="soft">{{ t('sharing.add.how') }}</p>
      <template v-if="absent.length > 0">
        <h3>{{ t('sharing.add.absent') }}</h3>
        <SeatButtons :players="absent" @pick="pickUp" />
        <h3 v-if="hasSeatForNewcomer">{{ t('sharing.add.new') }}</h3>
      </template>
      <template v-if="hasSeatForNewcomer">
        <FaceButton :player="newcomer" :others="players" @pick="pickedFace = $event" />
        <NameForm
          v-model="name"
          prominent
          :label="t('sharing.add.name')"
          :action="t(isLobby ? 'sharing.add.action' : 'seating.ask.action')"
          :taken="players.filter(({ away }) => !away).map((player) => player.name)"
          :submit="add"
        />
      </template>
      <p v-else-if="absent.length === 0">
        {{ t(snapshot.game && !canChangeSeats(snapshot) ? 'sharing.add.tooLate' : 'errors.table-full') }}
      </p>
    </div>
  </BaseDialog>
</template>
