<script setup lang="ts">
// The frame of both pictures: a row of lanes, each with a wire down to what the slot draws.
import { computed } from "vue";
import { allLanes, warpSize } from "../../common/lanes";
import { labelStep, wireEnd } from "./layout";

const {
  width,
  left = 0,
  targets,
} = defineProps<{
  width: number;
  height: number;
  left?: number;
  label: string;
  /** Where the wire of each active lane ends. */
  targets: Map<number, number>;
}>();
const chosen = defineModel<number>("lane", { required: true });

const top = 16;
const boxHeight = 20;
const pitch = computed(() => (width - left) / warpSize);
const middleOf = (lane: number) => left + (lane + 0.5) * pitch.value;

function wire(lane: number, target: number): string {
  const start = top + boxHeight;
  const bend = (start + wireEnd) / 2;
  return `M${middleOf(lane)},${start} C${middleOf(lane)},${bend} ${target},${bend} ${target},${wireEnd}`;
}
</script>

<template>
  <svg :width="width" :height="height" role="img" :aria-label="label">
    <text :x="left" y="10" class="caption">lanes</text>
    <path
      v-for="[lane, target] in targets"
      :key="lane"
      :d="wire(lane, target)"
      :class="['wire', { chosen: lane === chosen }]"
    />
    <g
      v-for="lane in allLanes"
      :key="lane"
      :class="['lane', { idle: !targets.has(lane), chosen: lane === chosen }]"
      @pointerenter="chosen = lane"
    >
      <rect :x="left + lane * pitch + 0.5" :y="top" :width="pitch - 1" :height="boxHeight" rx="2" />
    </g>
    <text
      v-for="lane in allLanes.filter((each) => each % labelStep(pitch) === 0)"
      :key="lane"
      :x="middleOf(lane)"
      :y="top + 14"
      class="number"
    >
      {{ lane }}
    </text>
    <slot />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  max-width: 100%;
  overflow: visible;
}
.wire {
  fill: none;
  stroke: var(--line-strong);
}
.wire.chosen {
  stroke: var(--ink);
  stroke-width: 2.5;
}
.lane rect {
  fill: var(--cool-wash);
}
.lane.idle rect {
  fill: transparent;
  stroke: var(--line);
}
svg :deep(.chosen rect),
svg :deep(rect.chosen) {
  stroke: var(--ink);
  stroke-width: 1.5;
}
svg :deep(text) {
  fill: var(--muted);
  font-size: 12px;
  pointer-events: none;
}
svg :deep(text.number) {
  fill: var(--ink);
  font-size: 10px;
  text-anchor: middle;
}
</style>
