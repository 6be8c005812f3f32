<script setup lang="ts">
import { X } from '@lucide/vue';
import { onMounted, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import SuitFan from '../../components/base/SuitFan.vue';

/** A few words before or after the cards. */
defineProps<{ title: string; text: string; action: string }>();
const emit = defineEmits<{ next: []; leave: [] }>();

const { t } = useI18n();
const heading = useTemplateRef('heading');
onMounted(() => heading.value?.focus());
</script>

<template>
  <main class="lesson-page">
    <BaseButton class="leave" variant="quiet" :icon="X" @click="emit('leave')">
      {{ t('lesson.leave.label') }}
    </BaseButton>
    <SuitFan class="fan" />
    <div class="paper leaf stack">
      <div class="words stack" aria-live="polite">
        <h1 ref="heading" tabindex="-1">{{ title }}</h1>
        <p>{{ text }}</p>
      </div>
      <BaseButton variant="primary" size="large" @click="emit('next')">{{ action }}</BaseButton>
    </div>
  </main>
</template>

<style scoped>
.lesson-page {
  display: grid;
  grid-template: auto 1fr auto 1fr / minmax(0, 1fr);
  gap: var(--space-2);
  justify-items: center;
  min-height: var(--window-height);
  padding: 8px 16px;
}

.leave {
  justify-self: end;
}

.fan {
  align-self: end;
  width: min(220px, 23vh);
}

.leaf {
  width: min(100%, 28rem);
}

/* The button stays under the finger from page to page. */
.words {
  align-content: start;
  min-height: min(12.5em, 40vh);
  overflow-wrap: anywhere;
}

h1 {
  outline: none;
  font-size: var(--text-l);
}

@media (max-height: 500px) {
  .lesson-page {
    grid-template-rows: auto auto;
    align-content: start;
  }

  .fan {
    display: none;
  }
}
</style>
