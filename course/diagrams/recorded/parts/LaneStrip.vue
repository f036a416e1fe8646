<script setup lang="ts">
// The 32 lanes of a warp, side by side.
import { allLanes, warpSize } from "../../common/lanes";

const { threads = warpSize, colour = "accent-mark" } = defineProps<{
  active: number[];
  /** Lanes beyond this many have no thread. */
  threads?: number;
  colour?: string;
}>();
</script>

<template>
  <svg class="lane-strip" :viewBox="`0 0 ${warpSize * 10} 10`" aria-hidden="true">
    <path
      :d="allLanes.map((lane) => (lane < threads ? `M${lane * 10 + 1} 1h8v8h-8z` : '')).join('')"
    />
    <path
      :d="active.map((lane) => `M${lane * 10 + 1} 1h8v8h-8z`).join('')"
      :style="{ fill: `var(--${colour})`, stroke: `var(--${colour})` }"
    />
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
}
path {
  fill: var(--sunken);
  stroke: var(--line-strong);
  stroke-linejoin: round;
  stroke-width: 0.5;
}
</style>
