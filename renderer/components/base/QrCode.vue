<script setup lang="ts">
import { encode } from 'uqr';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';

/** Square, and as wide as CSS makes it. It brings its own quiet margin. A `label` is read out in place of the text. */
const { text } = defineProps<{ text: string; label?: string }>();
const { t } = useI18n();

const code = computed(() => encode(text, { ecc: 'M', border: 3 }));
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
);
</script>

<template>
  <svg
    class="qr-code"
    :viewBox="`0 0 ${code.size} ${code.size}`"
    role="img"
    :aria-label="label ?? t('common.qrCode', { address: text })"
  >
    <rect :width="code.size" :height="code.size" rx="1.6" fill="#fffefb" />
    <path :d="path" fill="#0b2821" shape-rendering="crispEdges" />
  </svg>
</template>

<style>
.qr-code {
  display: block;
  aspect-ratio: 1;
}
</style>
