<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { isolate } from '../../components/base/names';
import ContinueQuestion from '../../components/ContinueQuestion.vue';
import { useTableStore } from '../../stores/table';

/** For a phone with the controls, which has no cabin book to continue a game from. */
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const games = computed(() => snapshot.manage?.setAside ?? []);
const askedId = ref<string | null>(null);
const asked = computed(() => games.value.find(({ game }) => game === askedId.value));

function resume(game: string): void {
  askedId.value = null;
  void table.request({ type: 'resume', game });
}
</script>

<template>
  <section class="paper leaf stack">
    <h2>{{ t('menu.continue.title') }}</h2>
    <ul class="plain-list stack">
      <li v-for="{ game, players, roundsDone } in games" :key="game">
        <p :id="`aside-${game}`">
          <strong v-if="roundsDone !== null">{{
            t('menu.continue.round', { round: roundsDone + 1 })
          }}</strong>
          <span class="soft">{{ players.map(isolate).join(', ') }}</span>
        </p>
        <BaseButton :icon="Play" :aria-describedby="`aside-${game}`" @click="askedId = game">
          {{ t('book.continue') }}
        </BaseButton>
      </li>
    </ul>
    <ContinueQuestion
      v-if="asked"
      :snapshot="snapshot"
      :game="asked.game"
      :names="asked.players"
      @confirm="resume(asked.game)"
      @close="askedId = null"
    />
  </section>
</template>

<style scoped>
h2 {
  font-size: var(--text-l);
}

li {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
  align-items: center;
}

li p {
  display: grid;
  flex: 1 1 7rem;
  overflow-wrap: anywhere;
}
</style>
