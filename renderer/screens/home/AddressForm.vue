<script setup lang="ts">
import { onBeforeUnmount, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { AddressProblem } from '../../../shared/protocol/bridge';
import BaseButton from '../../components/base/BaseButton.vue';
import TextField from '../../components/base/TextField.vue';
import { theDesktop } from '../../connection/bridge';
import { useTableStore } from '../../stores/table';

const { t } = useI18n();
const table = useTableStore();
const address = ref('');
const problem = ref<AddressProblem | null>(null);
const isLooking = ref(false);
let attempt = 0;

/** An answer may take seconds, and by then the user may have typed on or chosen something else. */
function dropAttempt(): void {
  attempt++;
  problem.value = null;
  isLooking.value = false;
}

async function join(): Promise<void> {
  dropAttempt();
  const thisAttempt = attempt;
  isLooking.value = true;
  const found = await theDesktop().lookUp(address.value);
  if (thisAttempt !== attempt) return;
  isLooking.value = false;
  if ('problem' in found) problem.value = found.problem;
  else table.connect({ origin: found.table.origin, role: 'player', code: found.code, secret: found.secret });
}

watch(address, dropAttempt, { flush: 'sync' });
onBeforeUnmount(dropAttempt);
</script>

<template>
  <form @submit.prevent="join">
    <TextField
      v-model="address"
      :label="t('home.address.label')"
      :error="problem && t(`home.address.${problem}`)"
      placeholder="192.168.1.20:5252"
      inputmode="url"
      dir="ltr"
    >
      <BaseButton type="submit">{{
        isLooking ? t('home.address.looking') : t('home.address.join')
      }}</BaseButton>
    </TextField>
  </form>
</template>
