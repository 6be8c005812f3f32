<script setup lang="ts">
import { Radar } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { FoundTable } from '../../../shared/protocol/bridge';
import { useLasting } from '../../components/base/timing';
import NetworkHelp from '../../components/NetworkHelp.vue';
import { theDesktop } from '../../connection/bridge';
import { useTableStore } from '../../stores/table';
import AddressForm from './AddressForm.vue';
import NearbyTable from './NearbyTable.vue';

const { tables } = defineProps<{ tables: readonly FoundTable[] }>();

/** A table that can be found at all is found well within this. */
const HELP_AFTER_MS = 10_000;

const { t } = useI18n();
const table = useTableStore();
const { platform } = theDesktop();
const hasWaited = useLasting(() => tables.length === 0, HELP_AFTER_MS);
</script>

<template>
  <section class="nearby" aria-labelledby="nearby-title">
    <h2 id="nearby-title" class="warm">{{ t('home.nearby.title') }}</h2>
    <p class="visually-hidden" role="status">
      {{ tables.length > 0 ? t('home.nearby.found', tables.length) : '' }}
    </p>
    <div class="finds">
      <ul v-if="tables.length > 0" class="plain-list stack">
        <li v-for="found in tables" :key="found.origin">
          <NearbyTable :table="found" @click="table.connect({ origin: found.origin, role: 'player' })" />
        </li>
      </ul>
      <div v-else-if="hasWaited" class="help">
        <h3>{{ t('home.nearby.none') }}</h3>
        <NetworkHelp :platform="platform" without-phones />
      </div>
      <div v-else class="empty">
        <Radar :size="36" :stroke-width="1.5" aria-hidden="true" />
        <h3>{{ t('home.nearby.searching') }}</h3>
        <p class="soft">{{ t('home.nearby.hint') }}</p>
      </div>
    </div>
    <AddressForm />
  </section>
</template>

<style scoped>
.nearby {
  display: grid;
  grid-template-rows: auto 1fr auto;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-3);
  padding: var(--space-4) min(var(--space-5), 4vw) var(--space-5);
  border-radius: var(--radius-l);
  background: var(--felt-deep);
  box-shadow: inset 0 2px 8px rgb(0 0 0 / 30%);
}

h2 {
  font-size: var(--text-l);
}

.empty {
  display: grid;
  gap: var(--space-2);
  place-content: center;
  place-items: center;
  height: 100%;
  color: var(--text-soft);
  text-align: center;
}

.empty > .soft {
  max-width: 22em;
}

.help {
  display: grid;
  gap: var(--space-2);
  padding-bottom: var(--space-4);
  border-bottom: 1px solid var(--line);
}

h3 {
  color: var(--text);
  font-size: var(--text-m);
  font-weight: 620;
}
</style>
