<script setup lang="ts">
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_ADJUSTMENT } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import { parseWholeNumber } from '../components/base/fields';
import TextField from '../components/base/TextField.vue';
import { useTableStore } from '../stores/table';

/** Mends the score that a latecomer started with. */
const { player, points } = defineProps<{ player: string; points: number }>();
const emit = defineEmits<{ saved: [] }>();

const { t } = useI18n();
const table = useTableStore();
const text = ref(String(points));
const typed = computed(() => parseWholeNumber(text.value, -MAX_ADJUSTMENT, MAX_ADJUSTMENT));

async function save(): Promise<void> {
  if (typed.value === null) return;
  const { error } = await table.request({ type: 'set-starting-points', player, points: typed.value });
  if (!error) emit('saved');
}
</script>

<template>
  <form @submit.prevent="save">
    <TextField
      v-model="text"
      enterkeyhint="done"
      :label="t('pad.players.start')"
      :error="
        typed === null ? t('picker.wholeNumber', { least: -MAX_ADJUSTMENT, most: MAX_ADJUSTMENT }) : null
      "
    >
      <BaseButton type="submit" class="save">{{ t('common.save') }}</BaseButton>
    </TextField>
  </form>
</template>

<style scoped>
.save {
  flex: none;
  align-self: stretch;
}
</style>
