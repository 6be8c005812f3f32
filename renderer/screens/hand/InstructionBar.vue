<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { COUNT_BEATS } from '../../../shared/protocol';

defineProps<{
  sentence: string;
  /** The answer to a tap. It alone is a live region: the announcer tells the rest. */
  note: string | null;
  isYourTurn: boolean;
  beat: number;
  offersHint: boolean;
}>();
const emit = defineEmits<{ hint: [] }>();

const { t } = useI18n();
</script>

<template>
  <div class="instruction" :class="{ 'is-your-turn': isYourTurn }" tabindex="-1">
    <slot name="before" />
    <div class="words" :data-room-for="note && beat === 0 ? sentence : undefined">
      <p v-if="beat > 0" class="count">
        <span v-for="each in COUNT_BEATS" :key="each" :class="{ 'is-coming': each > beat }">{{
          t(`round.count.${each}`)
        }}</span>
      </p>
      <p v-else-if="!note">{{ sentence }}</p>
      <div v-if="!note && !isYourTurn && beat === 0" class="remark" data-overlaps><slot name="remark" /></div>
      <p role="status">{{ beat > 0 ? '' : note }}</p>
    </div>
    <button v-if="offersHint" type="button" @click="emit('hint')">
      <Lightbulb aria-hidden="true" />
      {{ t('hand.hint.ask') }}
    </button>
    <slot />
  </div>
</template>

<style scoped>
.instruction {
  --bar: var(--felt-deep);

  display: flex;
  align-items: center;
  justify-self: center;
  width: min(100%, 38em);
  min-height: max(var(--target), 3em);
  border-radius: var(--radius-m);
  background: var(--bar);
  font-size: 0.9375rem;
  font-weight: 560;
  line-height: 1.2;
  text-align: center;
}

.is-your-turn {
  --focus: var(--ink);
  --bar: var(--brass);

  color: var(--ink);
  font-weight: 680;
}

.words {
  position: relative;
  display: grid;
  flex: 1;
  align-content: center;
  align-self: stretch;
  min-width: 0;
  padding: 0.2em 0.5em;
  overflow-wrap: anywhere;
}

/* The sentence keeps its room and a longer note grows upwards, so nothing moves between two taps. */
.words[data-room-for]::before {
  content: attr(data-room-for);
  visibility: hidden;
}

[data-room-for] p {
  position: absolute;
  inset: auto 0 0;
  z-index: 5;
  display: grid;
  place-items: center;
  min-height: 100%;
  padding: inherit;
  border-radius: var(--radius-m);
  background: var(--bar);
}

/* It lies over the sentence, and so moves nothing. */
.remark {
  position: absolute;
  inset: 0;
  display: grid;
  pointer-events: none;
}

.count {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.4em;
  justify-content: center;
  font-size: min(1.9em, 7.5vh);
  font-weight: 800;
}

.is-coming {
  color: #5f8577;
}

button {
  display: grid;
  place-content: center;
  justify-items: center;
  align-self: stretch;
  min-width: max(var(--target), 4em);
  border-left: 1px solid rgb(0 0 0 / 25%);
  border-radius: 0 var(--radius-m) var(--radius-m) 0;
  font-size: 0.75em;
  outline-offset: -4px;
}

button svg {
  width: 1.7em;
  height: 1.7em;
}

@media (min-width: 380px) and (min-height: 640px), (min-width: 800px) {
  .instruction {
    font-size: max(1.0625rem, min(2.6vh, 2.6vw));
  }
}
</style>
