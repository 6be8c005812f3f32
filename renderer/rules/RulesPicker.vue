<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed, ref, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import {
  checkRules,
  GAME_PRESETS,
  hasVariant,
  isSameRules,
  isSameScoring,
  SCORING_PRESETS,
  withScoringPreset,
  type RulesProblem,
  type Variant,
} from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import BaseButton from '../components/base/BaseButton.vue';
import ConfirmDialog from '../components/base/ConfirmDialog.vue';
import FoldOut from '../components/base/FoldOut.vue';
import { useTableStore } from '../stores/table';
import ChoiceTile from './ChoiceTile.vue';
import KeepHouseRules from './KeepHouseRules.vue';
import { ALL_VARIANTS, lengthInWords, norwegianName, playersToAssume } from './rule-words';
import RuleDetails from './RuleDetails.vue';
import RuleProblem from './RuleProblem.vue';
import { useRulesDraft } from './rules-draft';
import RulesPreview from './RulesPreview.vue';
import { showInvalidNumber } from './use-typed-value';

const props = defineProps<{ snapshot: Snapshot }>();
const { t } = useI18n();
const table = useTableStore();
const draft = useRulesDraft(() => props.snapshot);
const { rules, chooseGame, toggle, change } = draft;

const mode = computed(() => props.snapshot.table.mode);
const players = computed(() => playersToAssume(props.snapshot.players.length, mode.value));
const kept = computed(() => props.snapshot.manage?.houseRules ?? []);
const toDelete = ref<string | null>(null);

/** The markers are the only rule that the number of players can stand in the way of. */
const problems = computed((): Partial<Record<Variant, RulesProblem | null>> => ({
  ...Object.fromEntries(ALL_VARIANTS.map((variant) => [variant, draft.problemAt(variant)])),
  markers: draft.problemAt('markers') ?? checkRules({ ...rules.value, decks: 1 }, players.value, mode.value),
}));

function deleteKept(name: string): void {
  toDelete.value = null;
  void table.request({ type: 'delete-house-rules', name });
}

const keeper = useTemplateRef('keeper');

/** Keeps what is typed. False if something stands in the way, which is then in view. */
async function finish(): Promise<boolean> {
  return !showInvalidNumber() && (await keeper.value?.saveIfNamed()) !== false;
}

defineExpose({ finish });
</script>

<template>
  <div class="rules-picker">
    <div class="choices">
      <p class="length" aria-hidden="true" data-overlaps>{{ lengthInWords(rules, players, mode) }}</p>
      <section class="stack" :aria-label="t('picker.games')">
        <h3>{{ t('picker.games') }}</h3>
        <div class="cluster">
          <ChoiceTile
            v-for="(preset, id) in GAME_PRESETS"
            :key="id"
            :name="t(`rules.games.${id}`)"
            :chosen="isSameRules(preset, rules)"
            @click="chooseGame(preset)"
          />
          <div v-for="house in kept" :key="house.name" class="kept">
            <ChoiceTile
              :name="house.name"
              :chosen="isSameRules(house.rules, rules)"
              @click="chooseGame(house.rules, house.name)"
            />
            <BaseButton
              variant="quiet"
              :icon="Trash2"
              :label="t('picker.keep.remove', { name: house.name })"
              @click="toDelete = house.name"
            />
          </div>
        </div>
      </section>

      <section class="stack" :aria-label="t('picker.variantsTitle')">
        <h3>{{ t('picker.variantsTitle') }}</h3>
        <div class="variants">
          <template v-for="variant in ALL_VARIANTS" :key="variant">
            <ChoiceTile
              :name="t(`rules.variants.${variant}`)"
              :norwegian-name="norwegianName(variant)"
              :note="t(`picker.variants.${variant}`)"
              :chosen="hasVariant(rules, variant)"
              @click="toggle(variant)"
            />
            <RuleProblem v-if="problems[variant]" :code="problems[variant]" />
          </template>
        </div>
      </section>

      <section class="stack" :aria-label="t('picker.scoringTitle')">
        <h3>{{ t('picker.scoringTitle') }}</h3>
        <div class="cluster">
          <ChoiceTile
            v-for="(preset, id) in SCORING_PRESETS"
            :key="id"
            :name="t(`picker.scorings.${id}`)"
            :chosen="isSameScoring(withScoringPreset(rules.scoring, preset), rules.scoring)"
            @click="change({ scoring: withScoringPreset(rules.scoring, preset) }, 'scoring')"
          />
        </div>
      </section>

      <FoldOut :title="t('picker.details')" :note="t('picker.detailsNote')">
        <RuleDetails :draft="draft" :players="players" :mode="mode" />
      </FoldOut>
    </div>

    <div class="outcome stack">
      <RulesPreview :rules="rules" :players="players" :mode="mode" />
      <KeepHouseRules ref="keeper" :rules="rules" :kept="kept" />
    </div>

    <ConfirmDialog
      v-if="toDelete !== null"
      :title="t('picker.keep.removeTitle')"
      :action="t('picker.keep.removeAction')"
      @confirm="deleteKept(toDelete)"
      @close="toDelete = null"
    >
      <bdi class="doomed">{{ toDelete }}</bdi>
    </ConfirmDialog>
  </div>
</template>

<style scoped>
.rules-picker {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-4) var(--space-5);
  align-items: flex-start;
}

.choices {
  display: grid;
  flex: 99 1 26rem;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-4);
  min-width: 0;
}

.choices > .stack {
  gap: var(--space-2);
}

.outcome {
  flex: 1 1 19rem;
  min-width: 0;
}

@media (min-width: 54em) and (min-height: 40em) {
  .outcome {
    position: sticky;
    top: 0;

    /* Stuck and taller than the dialog, its end would be out of reach. The padding is for a focus ring. */
    max-height: calc(var(--window-height) - 13rem);
    margin: calc(var(--space-2) * -1);
    padding: var(--space-2);
    overflow-y: auto;
  }
}

h3 {
  font-size: var(--text-m);
}

.kept {
  display: flex;
  align-items: center;
  min-width: 0;
}

.variants {
  display: grid;
  grid-auto-flow: dense;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
  gap: var(--space-2);
}

/* In one column, the variants stand as close as a list. */
@media (max-width: 32em) {
  .variants {
    gap: var(--space-1);
  }

  .variants > .choice-tile {
    padding-block: 4px;
  }
}

.length {
  display: none;
}

/* With the preview below the choices, its headline stays in view above them. */
@media (max-width: 52em) and (min-height: 30em) {
  .length {
    position: sticky;
    top: -6px;
    z-index: 1;
    display: block;
    margin: -6px -4px -6px;
    padding: var(--space-1);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-size: var(--text-s);
    font-weight: 650;
  }

  .choices :deep(:is(button, input, select, summary)) {
    scroll-margin-top: 2.5em;
  }
}

.doomed {
  overflow-wrap: anywhere;
}
</style>
