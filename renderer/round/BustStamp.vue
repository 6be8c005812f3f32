<script setup lang="ts">
import { useI18n } from 'vue-i18n';

const { t } = useI18n();
</script>

<template>
  <b class="bust-stamp" data-overlaps aria-hidden="true">{{ t('round.bust') }}</b>
</template>

<style>
.bust-stamp {
  position: absolute;
  z-index: 6;
  padding: 0.12em 0.3em;
  border-radius: 0.22em;
  background: var(--card-red);
  box-shadow:
    inset 0 0 0 0.06em var(--card-red),
    inset 0 0 0 0.12em var(--cream),
    0 0.06em 0.25em rgb(0 0 0 / 55%);
  color: #fff;
  font-weight: 900;
  letter-spacing: -0.02em;
  line-height: 1.2;
  text-transform: uppercase;
  transform: rotate(-11deg);
  pointer-events: none;
}

/* Clear of the name and of the count that explains it. */
.is-large .bust-stamp {
  right: -0.2em;
  bottom: -0.1em;
  font-size: 1.2em;
}

.is-small .bust-stamp {
  top: -1.25em;
  left: calc(50% - 1.6em);
  font-size: 0.72em;
  transform: rotate(-6deg);
}
</style>
