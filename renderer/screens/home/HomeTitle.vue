<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import SuitFan from '../../components/base/SuitFan.vue';

const { t } = useI18n();
</script>

<template>
  <div class="home-title">
    <SuitFan class="fan" />
    <div>
      <h1>Bondebridge</h1>
      <p>{{ t('home.tagline') }}</p>
    </div>
  </div>
</template>

<style scoped>
.home-title {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-6);
  align-items: center;
  justify-content: center;
  margin-bottom: 1.5vh;
}

.fan {
  width: clamp(150px, 27vh, 260px);
}

@media (max-width: 720px) {
  .home-title {
    text-align: center;
  }
}

h1 {
  font-size: min(4.25rem, 12vw);
  font-weight: 820;
  line-height: 1.15;
  letter-spacing: -0.035em;
}

p {
  color: var(--text-soft);
  font-size: var(--text-l);
}
</style>
