<script setup lang="ts">
import { computed, ref } from "vue";
import ChoiceField from "../common/ChoiceField.vue";
import ColourKey from "../common/ColourKey.vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import SliderField from "../common/SliderField.vue";
import StatusBox from "../common/StatusBox.vue";
import { outlineOf } from "../common/boxes";
import { type Frame, outlinesOf, shades } from "./model";
import { glass, runs, width } from "./recording.json";

const choices = { absorber: "Absorber", metal: "Bare metal" };
const edges = ref<keyof typeof choices>("absorber");
const frameNumber = ref(9);
const run = computed(() => runs[edges.value]);
const frame = computed(() => run.value.frames[frameNumber.value] as Frame);
const height = computed(() => frame.value.cells.length / width);
const inside = computed(() => {
  const { absorber } = run.value;
  return [absorber, absorber, width - 2 * absorber, height.value - 2 * absorber];
});
</script>

<template>
  <DiagramFrame title="A pulse spreads">
    <template #controls>
      <ChoiceField v-model="edges" label="Walls" :options="choices" />
      <SliderField
        v-model="frameNumber"
        label="Time step"
        :max="run.frames.length - 1"
        :text="String(frame.step)"
      />
    </template>

    <svg
      :viewBox="`0 0 ${width} ${height}`"
      role="img"
      :aria-label="`The electric field after ${frame.step} steps`"
    >
      <path
        v-for="[shade, outline] in outlinesOf(frame.cells, width)"
        :key="shade"
        :class="shade > 0 ? 'up' : 'down'"
        :d="outline"
        :opacity="Math.abs(shade) / shades"
      />
      <path class="edge" :d="outlineOf([glass])" />
      <text :x="(glass[0] ?? 0) + 0.6" :y="(glass[1] ?? 0) + 2.2">glass</text>
      <template v-if="run.absorber > 0">
        <path class="edge absorber" :d="outlineOf([inside])" />
        <text x="0.8" y="2.4">absorber</text>
      </template>
    </svg>
    <ColourKey :colours="{ 'ez above zero': 'warm-mark', 'ez below zero': 'cool-mark' }" />
    <StatusBox>
      After {{ frame.step }} steps, which are {{ 2 * frame.step }} launches, the sum of ez² over the
      {{ width }} × {{ height }} cells is
      <strong>{{ Math.round(100 * frame.strength) }}%</strong> of its peak.
    </StatusBox>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
svg {
  width: 100%;
  border: 2px solid var(--line-strong);
}
.up {
  fill: var(--warm-mark);
}
.down {
  fill: var(--cool-mark);
}
.up,
.down {
  shape-rendering: crispEdges;
}
.edge {
  fill: none;
  stroke: var(--ink);
  vector-effect: non-scaling-stroke;
}
.absorber {
  stroke-dasharray: 4 4;
}
text {
  fill: var(--ink);
  font-size: 1.9px;
}
</style>
