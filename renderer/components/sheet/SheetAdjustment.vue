<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import type { Adjustment } from '../../../shared/engine';
import PlayerMark from '../base/PlayerMark.vue';
import { reasonInWords } from './adjustment-words';
import { formatChange, type SheetPlayer } from './sheet-lines';

defineProps<{ adjustment: Adjustment; players: readonly SheetPlayer[]; editable: boolean }>();
defineEmits<{ edit: [] }>();
const { t } = useI18n();
</script>

<template>
  <tr class="is-adjustment">
    <th scope="row">
      <Flag v-if="adjustment.warning" class="score-sheet-warning" aria-hidden="true" />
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
          <PlayerMark :player="players[adjustment.player] ?? { name: '' }" />
          <bdi>{{ players[adjustment.player]?.name }}</bdi>
          <b v-if="adjustment.points !== 0 || !adjustment.warning">{{ formatChange(adjustment.points) }}</b>
          <bdi class="score-sheet-reason">{{ reasonInWords(adjustment) }}</bdi>
        </span>
      </component>
    </td>
  </tr>
</template>
