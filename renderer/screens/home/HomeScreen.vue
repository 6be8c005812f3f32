<script setup lang="ts">
import { BookOpen, CircleHelp, GraduationCap, NotebookPen, Users } from '@lucide/vue';
import { onMounted } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import LanguageSwitch from '../../components/base/LanguageSwitch.vue';
import FileProblems from '../../components/FileProblems.vue';
import { hostTable, keepScore } from '../../desktop/host-table';
import { useLessonStore } from '../../stores/lesson';
import { usePanelsStore } from '../../stores/panels';
import { usePreferencesStore } from '../../stores/preferences';
import HomeTile from './HomeTile.vue';
import HomeTitle from './HomeTitle.vue';
import NearbyTables from './NearbyTables.vue';
import SoloTile from './SoloTile.vue';
import UnfinishedGames from './UnfinishedGames.vue';
import { useNearbyTables, useSavedGames } from './use-home';

const { t } = useI18n();
const lesson = useLessonStore();
const panels = usePanelsStore();
const preferences = usePreferencesStore();
const tables = useNearbyTables();
const saved = useSavedGames();

// The benchmark of the start reads this mark.
onMounted(() => performance.mark('home-usable'));
</script>

<template>
  <main class="home roomy">
    <HomeTitle>
      <div class="tools cluster">
        <BaseButton variant="quiet" :icon="CircleHelp" @click="panels.open('rules')">
          {{ t('common.panels.rules') }}
        </BaseButton>
        <BaseButton variant="quiet" :icon="BookOpen" @click="panels.open('book')">
          {{ t('common.panels.book') }}
        </BaseButton>
        <LanguageSwitch v-model="preferences.language" hide-label />
      </div>
    </HomeTitle>

    <div class="middle">
      <section class="choices" :aria-label="t('home.start')">
        <UnfinishedGames :game="saved.game" :tables="tables" />
        <HomeTile :icon="Users" :title="t('home.host.title')" :prominent="!saved.game" @click="hostTable">
          {{ t('home.host.text') }}
        </HomeTile>
        <HomeTile :icon="NotebookPen" :title="t('home.pad.title')" @click="keepScore">
          {{ t('home.pad.text') }}
        </HomeTile>
        <SoloTile />
        <HomeTile :icon="GraduationCap" :title="t('app.lesson.open')" @click="lesson.open">
          {{ t('home.lesson') }}
        </HomeTile>
      </section>
      <NearbyTables :tables="tables" />
      <FileProblems v-if="saved.problems.length > 0" class="across" :problems="saved.problems" />
    </div>
  </main>
</template>

<style scoped>
.home {
  display: grid;
  grid-template-rows: auto 1fr;
  grid-template-columns: minmax(0, 1fr);
  min-height: var(--window-height);
}

.tools {
  position: relative;
  justify-self: end;
  justify-content: flex-end;
}

.middle {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-5);
  place-self: start center;
  width: 100%;
  max-width: max(64rem, 76vw);
  /* Not centred, which would move the buttons under the pointer when a table is found. */
  padding: 3.4vh min(var(--space-6), 4vw) var(--space-4);
}

.middle > * {
  flex: 1 1 22rem;
  min-width: 0;
}

.middle > .across {
  flex-basis: 100%;
}

.choices {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  align-self: start;
  min-height: max(20rem, 52vh);
}
</style>
