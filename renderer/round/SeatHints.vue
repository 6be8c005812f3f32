<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { useI18n } from 'vue-i18n';

/** A bulb by the face of a player who has been allowed hints. */
const { t } = useI18n();
</script>

<template>
  <span class="seat-hints" :title="t('lobby.seat.hints')" aria-hidden="true"
    ><Lightbulb :stroke-width="2.75"
  /></span>
</template>

<style scoped>
.seat-hints {
  --size: max(13px, var(--mark-size) * 0.44);

  position: absolute;
  top: calc(var(--size) * -0.35);
  right: calc(var(--size) * -0.25);
  display: flex;
  width: var(--size);
  height: var(--size);
  padding: calc(var(--size) * 0.1);
  border-radius: 50%;
  background: var(--cream);
  box-shadow: 0 1px 3px rgb(0 0 0 / 50%);
  color: var(--ink);
}

.seat-hints > svg {
  width: 100%;
  height: 100%;
}
</style>
