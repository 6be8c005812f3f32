<script setup lang="ts">
import { computed } from 'vue';
import type { Snapshot } from '../../shared/protocol';
import { briefWithin, lengthInWords, roundsAt, rulesInBrief, rulesName } from './rule-words';
import RulesList from './RulesList.vue';

/** The `compact` form takes the size of the text around it. A screen that cannot scroll gives it a `maxLength`, in characters. */
const props = defineProps<{ snapshot: Snapshot; compact?: boolean; maxLength?: number }>();

const table = computed(() => props.snapshot.table);
const rounds = computed(() => roundsAt(props.snapshot));
const players = computed(() => rounds.value.startedWith);
/** A line never breaks inside a formula, or just before a dot or a number. */
const brief = computed(() =>
  briefWithin(
    rulesInBrief(table.value.rules, players.value, table.value.mode),
    players.value,
    props.maxLength ?? Infinity,
  )
    .map((phrase) =>
      phrase.includes('+') ? phrase.replaceAll(' ', '\u00A0') : phrase.replace(/ (?=−?\d)/g, '\u00A0'),
    )
    .join('\u00A0· '),
);
</script>

<template>
  <div class="rules-summary" :class="{ compact }">
    <p class="headline">
      <strong
        ><bdi>{{ rulesName(table) }}</bdi></strong
      >
      <span>{{ lengthInWords(table.rules, players, table.mode) }}</span>
    </p>
    <p v-if="compact" class="brief">{{ brief }}</p>
    <RulesList v-else :rules="table.rules" :rounds="rounds" :mode="table.mode" />
  </div>
</template>

<style scoped>
.headline {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.6em;
  align-items: baseline;
  margin-bottom: 0.4em;
  overflow-wrap: anywhere;
}

.compact .headline {
  margin-bottom: 0;
}

/* The table display shortens a long name, and needs a box of its own for that. */
strong {
  display: flex;
  min-width: 0;
  font-weight: 720;
}

.brief,
.headline span {
  color: var(--text-soft);
}
</style>
