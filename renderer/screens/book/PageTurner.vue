<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { GAMES_A_PAGE } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';

const { page, games } = defineProps<{ page: number; games: number }>();
defineEmits<{ turn: [page: number] }>();

const { t } = useI18n();
const pages = computed(() => Math.ceil(games / GAMES_A_PAGE));
</script>

<template>
  <div v-if="pages > 1" class="pages" data-repeats="page">
    <BaseButton
      :icon="ChevronLeft"
      :label="t('book.newer')"
      :disabled="page === 0"
      @click="$emit('turn', page - 1)"
    />
    <span>{{ t('book.page', { page: page + 1, pages }) }}</span>
    <BaseButton
      :icon="ChevronRight"
      :label="t('book.older')"
      :disabled="page === pages - 1"
      @click="$emit('turn', page + 1)"
    />
  </div>
</template>

<style scoped>
.pages {
  display: flex;
  gap: var(--space-4);
  align-items: center;
  justify-content: center;
  text-align: center;
}
</style>
