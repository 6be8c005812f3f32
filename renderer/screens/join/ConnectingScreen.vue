<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import BaseButton from '../../components/base/BaseButton.vue';
import { useLasting } from '../../components/base/timing';
import { desktop } from '../../connection/bridge';
import { isAboutCode } from '../../connection/bye';
import { goHome } from '../../desktop/go-home';
import { useTableStore } from '../../stores/table';
import CodeForm from './CodeForm.vue';
import WelcomeFrame from './WelcomeFrame.vue';

/** Nothing is drawn for this long, so that a quick connection shows no flash of this screen. */
const BLANK_MS = 500;
const STUCK_MS = 6000;

const { t } = useI18n();
const table = useTableStore();
const reason = computed(() => table.bye?.reason);
const isSlow = useLasting(() => true, BLANK_MS);
const isStuck = useLasting(() => table.status === 'connecting', STUCK_MS);

/** The host's own page always speaks the host's version. */
function openHostsPage(): void {
  if (!desktop || !table.target) return location.reload();
  const { origin, code } = table.target;
  void desktop.openInBrowser(code ? `${origin}/?code=${encodeURIComponent(code)}` : origin);
}
</script>

<template>
  <WelcomeFrame v-if="reason || isSlow">
    <CodeForm v-if="isAboutCode(table.bye)" />
    <template v-else-if="reason === 'replaced' || reason === 'removed'">
      <p role="alert">{{ t(`errors.bye.${reason}`) }}</p>
      <BaseButton variant="primary" size="large" @click="table.reconnect()">
        {{ reason === 'replaced' ? t('join.playHere') : t('join.backToTable') }}
      </BaseButton>
    </template>
    <template v-else-if="reason === 'wrong-protocol'">
      <p role="alert">{{ t('errors.bye.wrong-protocol') }}</p>
      <p v-if="desktop">{{ t('join.browserWorks') }}</p>
      <BaseButton variant="primary" size="large" @click="openHostsPage">
        {{ desktop ? t('join.openInBrowser') : t('app.reload') }}
      </BaseButton>
    </template>
    <div v-else class="stack" role="status">
      <h2>{{ t('join.connecting') }}</h2>
      <p v-if="reason">{{ t(`errors.bye.${reason}`) }}</p>
      <p v-else-if="isStuck">{{ t('join.noAnswer') }}</p>
    </div>
    <template v-if="desktop" #extras>
      <BaseButton variant="quiet" @click="goHome">{{ t('app.toStart') }}</BaseButton>
    </template>
  </WelcomeFrame>
</template>
