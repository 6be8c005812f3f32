<script setup lang="ts">
/** A few sentences, beside a picture that lies on a patch of felt. */
defineProps<{ title: string; caption?: string; norwegianTitle?: string; badge?: string }>();
</script>

<template>
  <section class="guide-step">
    <div class="words">
      <h3>
        <span>{{ title }}</span>
        <i v-if="norwegianTitle" lang="nb">{{ norwegianTitle }}</i>
        <small v-if="badge">{{ badge }}</small>
      </h3>
      <slot />
    </div>
    <figure v-if="$slots.picture" class="felt">
      <slot name="picture" />
      <figcaption v-if="caption">{{ caption }}</figcaption>
    </figure>
  </section>
</template>

<style scoped>
.guide-step {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3) var(--space-5);
  align-items: flex-start;
  padding-block: var(--space-4);
  overflow-wrap: break-word;
}

.guide-step + .guide-step {
  border-top: 1px solid var(--line);
}

.words {
  display: grid;
  flex: 1 1 19rem;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  min-width: 0;
  max-width: 40em;
}

h3 {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  align-items: center;
  font-size: var(--text-l);
  overflow-wrap: anywhere;
}

small {
  padding: 0.2em 0.7em;
  border-radius: var(--radius-round);
  background: var(--accent);
  color: var(--on-accent);
  font-size: var(--text-xs);
  letter-spacing: 0;
}

figure {
  display: grid;
  flex: 1 1 19rem;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  min-width: 0;
  padding: var(--space-3);
  border-radius: var(--radius-m);
  background: var(--felt);
}

figure > :deep(:is(ol, table)) {
  margin-inline: auto;
  width: 100%;
}

figcaption {
  font-size: var(--text-s);
  text-align: center;
}

h3 i {
  color: var(--text-soft);
  font-size: var(--text-s);
  font-weight: 500;
}
</style>
