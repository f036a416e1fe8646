<script setup lang="ts">
import { isSolved } from "./server";

defineProps<{ route: string }>();
</script>

<template>
  <svg v-if="isSolved(route)" viewBox="0 0 16 16" role="img" aria-label="Solved">
    <path d="M2.5 8.5l4 4 7-9" />
  </svg>
</template>

<style scoped>
svg {
  display: inline-block;
  flex: none;
  align-self: center;
  width: 1em;
  height: 1em;
  fill: none;
  stroke: var(--accent);
  stroke-width: 2.4;
  stroke-linecap: round;
}
</style>
