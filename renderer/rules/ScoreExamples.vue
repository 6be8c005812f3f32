<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { roundScore, type Mode, type Scoring } from '../../shared/engine';
import { formatPoints } from '../components/sheet/points';
import { runsInWords, signed } from './rule-words';

const { scoring, mode } = defineProps<{ scoring: Scoring; mode: Mode }>();
const { t } = useI18n();

const EXAMPLES = [
  { bid: 3, tricks: 3 },
  { bid: 0, tricks: 0 },
  { bid: 3, tricks: 4 },
  { bid: 3, tricks: 1 },
] as const;
/** Growing and doubling part ways only at three tricks off. */
const FAR_OFF = { bid: 3, tricks: 0 };

const examples = computed(() =>
  scoring.miss === 'growing' || scoring.miss === 'doubling' ? [...EXAMPLES, FAR_OFF] : EXAMPLES,
);
const extras = computed(() => [
  ...runsInWords(scoring),
  ...(mode === 'pad' && scoring.secondWarning > 0
    ? [{ what: t('picker.example.warning'), points: -scoring.secondWarning }]
    : []),
]);
</script>

<template>
  <table class="score-examples">
    <caption class="visually-hidden">
      {{
        t('picker.example.caption')
      }}
    </caption>
    <thead>
      <tr>
        <th scope="col">{{ t('picker.example.bid') }}</th>
        <th scope="col">{{ t('picker.example.tricks') }}</th>
        <th scope="col">{{ t('picker.example.points') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ bid, tricks }, index) in examples" :key="index">
        <td>{{ bid }}</td>
        <td>{{ tricks }}</td>
        <td class="points" :class="{ hit: bid === tricks }">
          {{ formatPoints(roundScore(scoring, bid, tricks)) }}
        </td>
      </tr>
      <tr v-for="{ what, points } in extras" :key="what">
        <td colspan="2">{{ what }}</td>
        <td class="points" :class="{ hit: points > 0 }">{{ signed(points) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.score-examples {
  width: 100%;
  max-width: 26em;
  border-collapse: collapse;
  font-size: var(--text-s);
  text-align: center;
}

th {
  color: var(--text-soft);
  font-weight: 600;
}

td {
  padding-block: 0.2em;
  border-top: 1px solid var(--line);
}

.points {
  font-weight: 720;
}

.hit {
  color: var(--good);
}
</style>
