<script setup lang="ts">
import { encode } from 'uqr';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';

/** Square, and as wide as CSS makes it. It brings its own quiet margin. A `label` is read out in place of the text. */
const { text } = defineProps<{ text: string; label?: string }>();
const { t } = useI18n();

// A picture, because a browser's forced dark mode recolours shapes in the page, and leaves pictures alone.
const picture = computed(() => {
  const { size, data } = encode(text, { ecc: 'M', border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}"><rect width="${size}" height="${size}" rx="1.6" fill="#fffefb"/><path d="${squares.join('')}" fill="#0b2821" shape-rendering="crispEdges"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
});
</script>

<template>
  <img
    class="qr-code"
    :src="picture"
    :alt="label ?? t('common.qrCode', { address: text })"
    draggable="false"
  />
</template>

<style>
.qr-code {
  display: block;
  flex: none;
  aspect-ratio: 1;
}
</style>
