<script setup lang="ts">
import { onMounted, ref } from "vue";

defineProps<{ title: string }>();
defineSlots<{ controls(): unknown; default(): unknown; try(): unknown }>();

// A diagram's script arrives after the page. Until then its controls would do nothing.
const ready = ref(false);
onMounted(() => (ready.value = true));
</script>

<template>
  <figure class="diagram" :aria-label="title" :aria-busy="!ready">
    <figcaption>
      <p class="eyebrow">{{ title }}</p>
      <strong>Try it.</strong> <slot name="try" />
    </figcaption>
    <fieldset :disabled="!ready"><slot name="controls" /></fieldset>
    <slot />
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9rem;
  margin: 1.75rem 0;
  padding: 1rem clamp(0.75rem, 2.5vw, 1.25rem);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-size: 0.92rem;
  line-height: 1.5;
}
figure :deep(p) {
  margin: 0;
}
/* Small print that says how to read the picture. */
figure :deep(.key) {
  color: var(--muted);
  font-size: 0.85rem;
}
fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem 1.5rem;
  align-items: end;
  min-width: 0;
  border: 0;
}
figcaption {
  padding-bottom: 0.75rem;
  border-bottom: 1px solid var(--line);
}
figcaption strong {
  color: var(--warm);
}

/* Every diagram's controls look alike. */
figure :deep(:is(input[type="number"], select, button)) {
  height: 2.5rem;
  padding: 0 0.6rem;
  border: 1px solid var(--line-strong);
  border-radius: 6px;
  background: var(--paper);
  color: inherit;
  font: inherit;
  font-size: 1rem;
}
figure :deep(select) {
  max-width: 100%;
  appearance: auto;
}
figure :deep(input) {
  accent-color: var(--accent-mark);
}
figure :deep(input[type="checkbox"]) {
  width: 1.15rem;
  height: 1.15rem;
  margin: 0 0.3rem 0 0;
  vertical-align: -0.2em;
}
figure :deep(label:has(> input[type="checkbox"])) {
  padding: 0.5rem 0;
}
</style>
