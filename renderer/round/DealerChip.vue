<script setup lang="ts">
import { useI18n } from 'vue-i18n';

const { t } = useI18n();
</script>

<template>
  <svg class="dealer-chip" viewBox="-12 -12 24 24" aria-hidden="true">
    <circle r="11.5" fill="#b8232f" stroke="#0b2821" />
    <circle r="8.6" fill="#fbf7ee" />
    <text y="4.7" fill="#1d2723" font-size="13" font-weight="850" text-anchor="middle">
      {{ t('round.dealer')[0] }}
    </text>
  </svg>
</template>
