<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Mode, Rules } from '../../shared/engine';
import { rulesInWords, type Rounds } from './rule-words';

const props = defineProps<{ rules: Rules; rounds: Rounds; mode: Mode }>();
const { t } = useI18n();
const words = computed(() => rulesInWords(props.rules, props.rounds, props.mode));
</script>

<template>
  <dl class="rules-list">
    <div v-for="(text, topic) in words" :key="topic">
      <dt>{{ t(`rules.topics.${topic}`) }}</dt>
      <dd>{{ text }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.rules-list {
  font-size: var(--text-s);
}

.rules-list > div {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-2);
  padding-block: 0.45em;
  border-top: 1px solid var(--line);
}

dt {
  flex: 0 0 4.4em;
  font-weight: 680;
}

dd {
  flex: 1 1 14em;
  min-width: 0;
  overflow-wrap: break-word;
}
</style>
