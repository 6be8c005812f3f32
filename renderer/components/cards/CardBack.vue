<script setup lang="ts">
import { FRAME, KNITTING } from './back';
</script>

<template>
  <rect x="-44.5" y="-64.5" width="89" height="129" rx="5" fill="#9c1f2b" />
  <path :d="FRAME" fill="none" stroke="#fbf7ee" stroke-width="0.8" />
  <path :d="KNITTING" fill="#fbf7ee" />
</template>
