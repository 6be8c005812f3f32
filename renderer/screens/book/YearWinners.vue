<script setup lang="ts">
import { Trophy, X } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Champions } from '../../../shared/protocol/book';
import BaseButton from '../../components/base/BaseButton.vue';
import { isolate } from '../../components/base/names';
import PlayerMark from '../../components/base/PlayerMark.vue';
import { useBookStore } from './book-store';

const { years, onPaper } = defineProps<{ years: Champions['years']; onPaper: Champions['onPaper'] }>();

const { t } = useI18n();
const book = useBookStore();
const rows = computed(() =>
  [...new Set([...years, ...onPaper].map(({ year }) => year))]
    .sort((a, b) => b - a)
    .map((year) => ({
      year,
      played: years.find((each) => each.year === year),
      written: onPaper.filter((each) => each.year === year),
    })),
);

async function strikeOut({ year, name, spelling }: Champions['onPaper'][number]): Promise<void> {
  if (await book.change({ type: 'remove-winner', year, name })) {
    book.tell({
      text: t('holiday.paper.removed', { name: isolate(name), year }),
      undo: { type: 'add-winner', year, name: spelling },
    });
  }
}
</script>

<template>
  <dl v-if="rows.length > 0">
    <div v-for="{ year, played, written } in rows" :key="year" class="year">
      <dt>
        <b>{{ year }}</b>{{ ' ' }}
        <span class="soft">{{ played ? t('book.count', played.games) : t('holiday.paper.mark') }}</span>
      </dt>
      <dd class="cluster">
        <span v-for="winner in written" :key="winner.name" class="written">
          <span class="winner first"
            ><PlayerMark :player="winner" /> <bdi>{{ winner.name }}</bdi></span
          >
          <BaseButton
            variant="quiet"
            :icon="X"
            :label="t('holiday.paper.remove', { name: isolate(winner.name), year })"
            @click="strikeOut(winner)"
          />
        </span>
        <span
          v-for="winner in played?.winners"
          :key="winner.name"
          class="winner"
          :class="{ first: winner.wins === played?.winners[0]?.wins }"
        >
          <PlayerMark :player="winner" />
          <bdi>{{ winner.name }}</bdi>
          <b>{{ t('book.stats.wins', winner.wins) }}</b>
          <Trophy v-if="winner.wins === played?.winners[0]?.wins" :size="18" aria-hidden="true" />
        </span>
        <span v-if="written.length === 0 && played?.winners.length === 0" class="soft">{{
          t('holiday.noWinner')
        }}</span>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.year {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-3);
  align-items: center;
  padding-block: var(--space-2);
  border-top: 1px solid var(--line);
}

dt {
  flex: 0 1 8rem;
}

dd {
  flex: 1 1 12rem;
  min-width: 0;
}

.written {
  display: inline-flex;
  align-items: center;
}

.winner {
  --mark-size: 1.8em;

  display: inline-flex;
  flex-wrap: wrap;
  gap: 0 0.4em;
  align-items: center;
  padding: 0.25em 0.8em 0.25em 0.3em;
  border-radius: var(--radius-l);
  background: var(--tint);
  font-size: var(--text-s);
  overflow-wrap: anywhere;
}

.winner.first {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
