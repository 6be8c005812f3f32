<script setup lang="ts">
import { ArrowLeft, UserPlus } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { checkSeating } from '../../shared/engine';
import type { PlayerInfo, Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { isolate } from '../components/base/names';
import NameForm from '../components/base/NameForm.vue';
import { usePreferencesStore } from '../stores/preferences';
import { useTableStore, type RequestResult } from '../stores/table';
import SeatButtons from './SeatButtons.vue';
import { canChangeSeats, withSeatsNow } from './seating';
import { useWhoSaysYes } from './who-says-yes';

/** Asks for a seat in a game that has started: one's own old seat, a new seat, or someone else's. */
const props = defineProps<{ snapshot: Snapshot }>();
const now = computed(() => withSeatsNow(props.snapshot));

const { t } = useI18n();
const table = useTableStore();
const whoSaysYes = useWhoSaysYes();
const preferences = usePreferencesStore();
const root = useTemplateRef('root');
const isNewcomer = ref(false);
const wantedId = ref<string | null>(null);
const wanted = computed(() => now.value.players.find(({ id }) => id === wantedId.value));
const name = ref(preferences.name);

/** On the pad, those who have gone home keep their column but have no seat. */
const seats = computed(() => {
  const { players, pad } = now.value;
  const isTaken = ({ kind, away }: PlayerInfo): number => Number(kind === 'human' && !away);
  return players
    .filter((_, index) => pad?.seating.includes(index) ?? true)
    .sort((a, b) => isTaken(a) - isTaken(b));
});
/** Who someone returning may say they are. It includes those who have left the pad, whose columns only they can have. */
const people = computed(() => {
  const gone = now.value.players.filter((player) => !seats.value.includes(player));
  return [...seats.value, ...gone].filter(({ kind, left }) => kind !== 'bot' || left);
});
const canJoin = computed(() => {
  const { game } = props.snapshot;
  if (!game || !canChangeSeats(props.snapshot)) return false;
  return !checkSeating([...game.seating, game.players], game.players + 1, 'cards');
});
const claimedName = computed(
  () => now.value.players.find(({ id }) => id === now.value.you.claim?.player)?.name,
);
const otherNames = computed(() =>
  now.value.players.filter(({ id }) => id !== wantedId.value).map((player) => player.name),
);

// Each step removes the button that had the focus, so the focus moves to the new step.
watch(
  [isNewcomer, wantedId, () => now.value.you.claim?.status],
  () => (root.value?.querySelector('input') ?? root.value?.querySelector('h2'))?.focus(),
  { flush: 'post' },
);

function claimOwn(player: PlayerInfo): void {
  preferences.name ||= player.name;
  void table.request({ type: 'claim', player: player.id });
}

function claimAsNewcomer(player: PlayerInfo | null, newName: string): Promise<RequestResult> {
  preferences.name = newName;
  const seat = player ? { player: player.id } : { player: null, face: preferences.face ?? undefined };
  return table.request({ type: 'claim', name: newName, ...seat }, { quiet: true });
}
</script>

<template>
  <div ref="root" class="stack">
    <template v-if="snapshot.you.claim?.status === 'waiting'">
      <div class="stack" role="status">
        <h2 tabindex="-1">{{ t('join.claim.waiting') }}</h2>
        <p v-if="snapshot.you.claim.scorer">{{ t('pad.scorer.asked') }}</p>
        <p v-else-if="snapshot.you.claim.player === null">{{ t('seating.ask.asked') }}</p>
        <p v-else>{{ t('join.claim.asked', { name: isolate(claimedName ?? '') }) }}</p>
        <p>{{ whoSaysYes }}</p>
      </div>
      <BaseButton @click="table.request({ type: 'cancel-claim' })">{{ t('common.cancel') }}</BaseButton>
    </template>
    <template v-else>
      <p v-if="snapshot.you.claim" class="problem-text" role="alert">{{ t('join.claim.refused') }}</p>
      <template v-if="wanted">
        <h2 tabindex="-1">{{ t('join.claim.takeOver', { name: isolate(wanted.name) }) }}</h2>
        <NameForm
          v-model="name"
          prominent
          :label="t('join.yourName')"
          :action="t('join.claim.ask')"
          :taken="otherNames"
          :submit="claimAsNewcomer.bind(null, wanted)"
        />
        <BaseButton variant="quiet" :icon="ArrowLeft" @click="wantedId = null">{{
          t('common.back')
        }}</BaseButton>
      </template>
      <template v-else-if="isNewcomer || people.length === 0">
        <template v-if="canJoin">
          <h2 tabindex="-1">{{ t('seating.ask.title') }}</h2>
          <p class="soft">{{ t('seating.ask.how') }}</p>
          <NameForm
            v-model="name"
            prominent
            :label="t('join.yourName')"
            :action="t('seating.ask.action')"
            :taken="otherNames"
            :submit="claimAsNewcomer.bind(null, null)"
          />
          <h3 class="other-way">{{ t('seating.ask.takeOver') }}</h3>
        </template>
        <h2 v-else tabindex="-1">{{ t('join.claim.whichSeat') }}</h2>
        <p class="soft">
          <template v-if="snapshot.seats">{{ t('join.claim.forNextGame') }}</template>
          <template v-else
            >{{ t('join.claim.seatComesWith') }} {{ snapshot.pad ? t('join.claim.ownColumn') : '' }}</template
          >
        </p>
        <SeatButtons :players="seats" @pick="wantedId = $event.id" />
        <BaseButton v-if="isNewcomer" variant="quiet" :icon="ArrowLeft" @click="isNewcomer = false">
          {{ t('common.back') }}
        </BaseButton>
      </template>
      <template v-else>
        <h2 tabindex="-1">{{ t('join.claim.who') }}</h2>
        <p class="soft">
          <slot>{{ t('join.claim.pickName') }}</slot>
        </p>
        <SeatButtons :players="people" @pick="claimOwn" />
        <BaseButton :icon="UserPlus" @click="isNewcomer = true">{{ t('join.claim.new') }}</BaseButton>
      </template>
    </template>
  </div>
</template>

<style scoped>
h2 {
  font-size: var(--text-l);
}

h2,
p {
  overflow-wrap: anywhere;
}

.other-way {
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
  font-size: var(--text-m);
}
</style>
