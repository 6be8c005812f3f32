<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import BidHand from '../../components/bids/BidHand.vue';
import { useMotion } from '../../components/motion';
import { bidOf } from '../../round/bids';
import { useTableStore } from '../../stores/table';
import { valueIn, type WrittenRound } from './cells';

const props = defineProps<{
  round: WrittenRound;
  field: 'bid' | 'tricks';
  player: number;
  name: string;
  editable?: boolean;
  active?: boolean;
  /** Typed on the keyboard, and not yet written. */
  typed?: number | null;
  /** Tricks that follow from the sum, and are written when the round is scored. */
  proposal?: number;
  beat?: number;
}>();
const emit = defineEmits<{ select: [] }>();
const { t } = useI18n();
const table = useTableStore();
const motion = useMotion(() => table.snapshot?.table.pace ?? 'normal');
const box = useTemplateRef<HTMLElement>('box');

const isBid = computed(() => props.field === 'bid');
const value = computed(() => props.typed ?? valueIn(props.round, props));
const bid = computed(() => (isBid.value ? bidOf(props.round, props.player) : null));
const isSealed = computed(() => bid.value !== null && value.value === null);
const isUnknown = computed(
  () => !isBid.value && value.value === null && props.round.marked?.includes(props.player),
);

const label = computed(() => {
  const blank = t(`pad.cell.${isSealed.value ? 'sealed' : isUnknown.value ? 'unknown' : 'blank'}`);
  const unwritten = props.proposal === undefined ? blank : t('pad.cell.proposed', { tricks: props.proposal });
  return t(`pad.cell.${props.field}`, { name: props.name, value: value.value ?? unwritten });
});

watch(
  () => props.active,
  (active) => active && box.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
watch(
  () => props.beat,
  (beat) => beat && isSealed.value && motion.knock(box.value?.firstElementChild),
);
watch(isSealed, (sealed) => !sealed && value.value !== null && motion.pop(box.value));
</script>

<template>
  <component
    :is="editable ? 'button' : 'span'"
    ref="box"
    class="pad-cell"
    :class="{ active, 'must-change': bid?.struck }"
    v-bind="
      editable ? { type: 'button', 'aria-current': active, onClick: () => emit('select') } : { role: 'img' }
    "
    :aria-label="label"
  >
    <BidHand v-if="bid && (isSealed || !editable)" v-bind="bid" />
    <template v-else-if="value !== null">
      <s v-if="bid && bid.from !== null">{{ bid.from }}</s>
      {{ value }}
    </template>
    <span v-else-if="isUnknown" class="unknown">?</span>
    <span v-else-if="proposal !== undefined" class="proposal">{{ proposal }}</span>
  </component>
</template>

<style scoped>
.pad-cell {
  display: flex;
  gap: 1px;
  align-items: center;
  justify-content: center;
  width: 100%;
  min-width: var(--cell);
  min-height: var(--cell);
  border-radius: 10px;
  font-size: 1.3em;
  font-weight: 720;
  line-height: 1;
  scroll-margin-block: 32px;
}

button {
  border: 1px solid var(--edge);
  background: #fffefb;
}

.must-change,
.unknown {
  color: var(--bad);
}

button.active {
  border: 3px solid var(--ink);
  background: #f6dfa8;
}

s {
  align-self: flex-start;
  padding-top: 3px;
  color: var(--text-soft);
  font-size: 0.55em;
}

.proposal {
  border-bottom: 2px dotted;
  color: var(--text-soft);
  font-weight: 450;
}
</style>
