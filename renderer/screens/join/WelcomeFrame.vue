<script setup lang="ts">
import LanguageSwitch from '../../components/base/LanguageSwitch.vue';
import SuitFan from '../../components/base/SuitFan.vue';
import { usePreferencesStore } from '../../stores/preferences';

/** What everyone sees before they are at the table. The `extras` lie on the felt beneath the paper. */
defineProps<{ tableName?: string }>();
const preferences = usePreferencesStore();
</script>

<template>
  <main class="welcome">
    <div class="runner" />
    <div class="emblem">
      <SuitFan class="fan" />
      <h1 class="wordmark">Bondebridge</h1>
      <p v-if="tableName" class="table-name">
        <bdi>{{ tableName }}</bdi>
      </p>
    </div>
    <div class="paper leaf stack"><slot /></div>
    <div class="extras">
      <slot name="extras" />
      <LanguageSwitch v-model="preferences.language" hide-label />
    </div>
  </main>
</template>

<style scoped>
.welcome {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 26rem);
  gap: min(var(--space-5), 2.5vh);
  place-content: center;
  min-height: var(--window-height);
  padding: 36px 16px 16px;
}

.runner {
  position: absolute;
  inset: 0 0 auto;
}

.emblem,
.extras {
  display: grid;
  grid-template-columns: minmax(0, auto);
  gap: var(--space-1);
  place-content: center;
  justify-items: center;
  text-align: center;
}

.fan {
  width: min(220px, 17vh);
}

h1 {
  font-size: min(var(--text-2xl), 12vw);
}

.table-name {
  color: var(--text-soft);
  font-size: var(--text-l);
  overflow-wrap: anywhere;
}

.leaf {
  gap: var(--space-4);
}

.leaf :deep(h2) {
  font-size: var(--text-l);
}

@media (min-width: 700px) and (max-height: 520px) {
  .welcome {
    grid-template-columns: minmax(0, 18rem) minmax(0, 26rem);
    column-gap: var(--space-6);
  }

  .leaf {
    grid-area: 1 / 2 / 3;
    align-self: center;
  }

  h1 {
    font-size: 34px;
  }
}
</style>
