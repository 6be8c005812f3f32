<script setup lang="ts">
import { Flag, PenLine } from '@lucide/vue';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_GAME_NOTE_LENGTH, type ListedGame } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';
import MoveDialog from './MoveDialog.vue';
import WriteDialog from './WriteDialog.vue';

/** A game's note and its series, with the ways to change them. */
defineProps<{ game: ListedGame }>();

const { t } = useI18n();
const dialog = ref<'note' | 'move' | null>(null);
</script>

<template>
  <div class="game-writing cluster">
    <p v-if="game.note" class="note">
      <bdi>{{ game.note }}</bdi>
    </p>
    <BaseButton :icon="PenLine" @click="dialog = 'note'">
      {{ game.note ? t('holiday.note.change') : t('holiday.note.write') }}
    </BaseButton>
    <BaseButton :icon="Flag" @click="dialog = 'move'">{{ t('holiday.series.choose') }}</BaseButton>
    <WriteDialog
      v-if="dialog === 'note'"
      :title="t('holiday.note.write')"
      :label="t('holiday.note.label')"
      :placeholder="t('holiday.note.example')"
      :initial="game.note ?? ''"
      :limit="MAX_GAME_NOTE_LENGTH"
      :request="(text) => ({ type: 'note', game: game.id, text })"
      @close="dialog = null"
    />
    <MoveDialog v-if="dialog === 'move'" :game="game" @close="dialog = null" />
  </div>
</template>

<style scoped>
.game-writing {
  font-size: var(--text-s);
}

.note {
  flex: 1 1 20rem;
  min-width: 0;
  padding: var(--space-2) var(--space-3);
  border-inline-start: 4px solid var(--card-red);
  background: #fff;
  font-size: var(--text-m);
  overflow-wrap: anywhere;
}
</style>
