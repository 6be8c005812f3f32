<script setup lang="ts">
import { Crown } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import PlayerMark from '../../components/base/PlayerMark.vue';
import type { Board } from './holiday-words';
import { formatPoints } from '../../components/sheet/points';

/** Sized in em, for a phone and the TV alike. `most` cuts the list where it cannot scroll. */
const { most = undefined } = defineProps<{ board: Board; most?: number }>();
const { t } = useI18n();
</script>

<template>
  <section class="standings-board">
    <div class="standings-board-head">
      <h2>
        <bdi>{{ board.title }}</bdi>
      </h2>
      <p>{{ board.state }}</p>
    </div>
    <table v-if="board.rows.length > 0">
      <thead>
        <tr>
          <th scope="col" class="standings-board-who">
            <span class="visually-hidden">{{ t('holiday.player') }}</span>
          </th>
          <th scope="col" class="standings-board-detail">{{ t('holiday.games') }}</th>
          <th scope="col" class="standings-board-detail">{{ t('holiday.wins') }}</th>
          <th scope="col">{{ t(`holiday.${board.kind}.points`) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in board.rows.slice(0, most)" :key="index" :data-place="row.place ?? 'none'">
          <th scope="row" class="standings-board-who">
            <span>
              <span class="standings-board-place">
                <Crown
                  v-if="board.isSettled && row.place === 1"
                  role="img"
                  :aria-label="t('holiday.champion')"
                  aria-hidden="false"
                />
                <template v-else>{{ row.place === null ? '–' : `${row.place}.` }}</template>
              </span>
              <PlayerMark :player="row" :mood="row.place === 1 ? 'pleased' : 'calm'" />
              <bdi>{{ row.name }}</bdi>
            </span>
          </th>
          <td class="standings-board-detail">{{ row.games }}</td>
          <td class="standings-board-detail">{{ row.wins }}</td>
          <td>
            <b>{{ row.pointsText ?? formatPoints(row.points) }}</b>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="standings-board-counting">{{ board.counting }}</p>
  </section>
</template>

<style>
.standings-board {
  --mark-size: 1.7em;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4em;
  align-content: start;
  font-size: min(1em, 5.2vw);
}

.standings-board-head {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.7em;
  align-items: baseline;
  overflow-wrap: anywhere;
}

.standings-board h2 {
  max-width: 100%;
  font-size: 1.25em;
}

.standings-board table {
  width: 100%;
  border-collapse: collapse;
}

.standings-board th,
.standings-board td {
  padding: 0.2em 0 0.2em 0.6em;
  text-align: end;
}

.standings-board tbody tr {
  border-top: 1px solid var(--line);
}

.standings-board p,
.standings-board thead {
  color: var(--text-soft);
  font-size: var(--board-small, 0.88em);
}

.standings-board thead th {
  font-weight: 500;
}

.standings-board .standings-board-who {
  width: 100%;
  padding-left: 0;
  font-weight: 600;
  text-align: start;
  overflow-wrap: anywhere;
}

.standings-board tbody .standings-board-who > span {
  display: flex;
  gap: 0.4em;
  align-items: center;
}

.standings-board-place {
  flex: none;
  min-width: 1.2em;
  font-weight: 500;
}

.standings-board-place svg {
  width: 1.1em;
  height: 1.1em;
  fill: currentcolor;
  vertical-align: -0.15em;
}

.standings-board [data-place='none'] {
  color: var(--text-soft);
}
</style>
