<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import PlayerMark from '../base/PlayerMark.vue';
import type { AdjustmentLine, SheetPlayer } from './sheet-layout';

defineProps<{ line: AdjustmentLine; players: readonly SheetPlayer[]; editable: boolean }>();
defineEmits<{ edit: [] }>();
const { t } = useI18n();
</script>

<template>
  <tr class="is-adjustment">
    <th scope="row">
      <Flag v-if="line.warning" class="score-sheet-warning" aria-hidden="true" />
      <span v-else aria-hidden="true">±</span>
      <span class="visually-hidden">{{ t('sheet.adjustment') }}</span>
    </th>
    <td :colspan="players.length">
      <component
        :is="editable ? 'button' : 'div'"
        class="score-sheet-line"
        v-bind="editable ? { type: 'button', onClick: () => $emit('edit') } : {}"
      >
        <span v-if="editable" class="visually-hidden">{{ t('sheet.change') }}</span>
        <span class="score-sheet-note">
          <PlayerMark :player="players[line.player] ?? { name: '' }" />
          <bdi>{{ players[line.player]?.name }}</bdi>
          <b v-if="line.change">{{ line.change }}</b>
          <bdi class="score-sheet-reason">{{ line.reason }}</bdi>
        </span>
      </component>
    </td>
  </tr>
</template>
