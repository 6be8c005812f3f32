<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { SUITS } from '../../../shared/engine';
import { CARD_LETTERS } from '../../../shared/locales/languages';
import BaseSwitch from '../../components/base/BaseSwitch.vue';
import LanguageSwitch from '../../components/base/LanguageSwitch.vue';
import SegmentedChoice from '../../components/base/SegmentedChoice.vue';
import SuitIcon from '../../components/cards/SuitIcon.vue';
import { canSoundOnSilent } from '../../connection/audio-session';
import { desktop } from '../../connection/bridge';
import ReadingAids from '../../seats/ReadingAids.vue';
import { useCommentary } from '../../stores/commentary';
import { usePreferencesStore } from '../../stores/preferences';
import { useTableStore } from '../../stores/table';

const INDICES = CARD_LETTERS.map((value) => ({ value, label: value }));

const { t } = useI18n();
const table = useTableStore();
const preferences = usePreferencesStore();
const commentary = useCommentary();
</script>

<template>
  <LanguageSwitch v-model="preferences.language" />
  <ReadingAids v-if="table.target?.role !== 'display'" />
  <SegmentedChoice
    v-if="table.me && table.snapshot?.table.mode === 'cards'"
    v-model="preferences.sound"
    :label="t('menu.device.sound')"
    :options="[
      { value: false, label: t('menu.device.silent') },
      { value: null, label: t('menu.device.myTurn') },
      { value: true, label: t('menu.device.allSounds') },
    ]"
  />
  <BaseSwitch
    v-else
    :model-value="preferences.sound ?? table.speaksForRoom"
    :label="t('menu.device.sound')"
    @update:model-value="preferences.sound = $event"
  />
  <BaseSwitch
    v-if="canSoundOnSilent() && preferences.sound !== false"
    v-model="preferences.soundOnSilent"
    :label="t('menu.device.soundOnSilent')"
    :hint="t('menu.device.soundOnSilentHint')"
  />
  <BaseSwitch v-model="commentary" :label="t('menu.device.commentary')" />
  <BaseSwitch v-model="preferences.reducedMotion" :label="t('menu.device.reducedMotion')" />
  <template v-if="table.snapshot?.table.mode !== 'pad'">
    <div>
      <BaseSwitch v-model="preferences.fourColour" :label="t('menu.device.fourColour')" />
      <p class="cluster suits"><SuitIcon v-for="suit in SUITS" :key="suit" :suit="suit" decorative /></p>
    </div>
    <SegmentedChoice v-model="preferences.cardLetters" :label="t('menu.device.indices')" :options="INDICES" />
  </template>
  <a v-if="!desktop" class="soft licences" href="/licences.txt" target="_blank">{{ t('menu.licences') }}</a>
</template>

<style scoped>
.suits {
  font-size: var(--text-l);
}

.licences {
  display: grid;
  place-items: center;
  justify-self: center;
  min-height: var(--target);
}
</style>
