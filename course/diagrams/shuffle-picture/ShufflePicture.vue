<script setup lang="ts">
import { computed, ref, useTemplateRef } from "vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import SliderField from "../common/SliderField.vue";
import StatusBox from "../common/StatusBox.vue";
import { useWidth } from "../common/width";
import { recorded } from "../recorded/controls";
import { allLanes, warpSize } from "../common/lanes";
import recording from "./recording.json";

const { kernel = "one_of_each" } = defineProps<{ kernel?: string }>();
const shuffles = computed(() => recorded(recording, kernel));
const number = ref(1);
const followed = ref(0);
const shuffle = computed(() => shuffles.value[number.value - 1]);
const sourceOf = (lane: number) => shuffle.value?.from[lane] ?? lane;
const offerOf = (lane: number) => shuffle.value?.offered[lane];

// Lanes lie side by side, and on a phone one below another.
const width = useWidth(useTemplateRef("picture"));
const upright = computed(() => width.value > 0 && width.value < 520);
const layout = computed(() =>
  upright.value
    ? { pitch: 16, start: 18, length: 36, lane: 20, offers: 62, gets: 270, across: 300 }
    : { pitch: 23, start: 46, length: 22, lane: 10, offers: 34, gets: 150, across: 164 },
);
const point = (along: number, across: number) =>
  upright.value ? { x: across, y: along } : { x: along, y: across };
const centre = (lane: number, across: number) =>
  point(layout.value.start + (lane + 0.5) * layout.value.pitch, across);
const size = computed(() => centre(warpSize - 0.4, layout.value.across));

function box(lane: number, across: number) {
  const { x, y } = centre(lane, across);
  const { x: width, y: height } = point(layout.value.pitch - 2, layout.value.length);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function wire(lane: number): string {
  const { offers, gets, length } = layout.value;
  const middle = (offers + gets) / 2;
  const [start, ...curve] = [
    centre(sourceOf(lane), offers + length / 2),
    centre(sourceOf(lane), middle),
    centre(lane, middle),
    centre(lane, gets - length / 2),
  ].map(({ x, y }) => `${x} ${y}`);
  return `M${start}C${curve.join(" ")}`;
}
</script>

<template>
  <DiagramFrame title="A shuffle, lane by lane">
    <template #controls>
      <SliderField v-model="number" label="Shuffle" :min="1" :max="shuffles.length" />
      <SliderField v-model="followed" label="Follow lane" :max="warpSize - 1" />
    </template>

    <StatusBox>
      <p class="code">{{ shuffle?.code }}</p>
      <template v-if="sourceOf(followed) === followed">
        Lane {{ followed }} gets its own value back, <strong>{{ offerOf(followed) }}</strong>.
      </template>
      <template v-else>
        Lane {{ followed }} offers {{ offerOf(followed) }}, reads lane {{ sourceOf(followed) }}, and
        gets <strong>{{ offerOf(sourceOf(followed)) }}</strong>.
      </template>
    </StatusBox>

    <div ref="picture">
      <svg
        :viewBox="`0 0 ${size.x} ${size.y}`"
        :class="{ upright }"
        role="img"
        aria-label="A wire to each lane from the lane whose value it gets"
      >
        <text
          v-for="heading in ['lane', 'offers', 'gets'] as const"
          :key="heading"
          class="muted"
          v-bind="point(layout.start / 2 - 1, layout[heading])"
        >
          {{ heading }}
        </text>
        <g v-for="lane in allLanes" :key="lane">
          <path :d="wire(lane)" :class="{ own: sourceOf(lane) === lane }" />
          <text class="muted" v-bind="centre(lane, layout.lane)">{{ lane }}</text>
          <g :class="{ followed: lane === sourceOf(followed) }">
            <rect v-bind="box(lane, layout.offers)" />
            <text v-bind="centre(lane, layout.offers)">{{ offerOf(lane) }}</text>
          </g>
          <g :class="{ followed: lane === followed, own: sourceOf(lane) === lane }">
            <rect v-bind="box(lane, layout.gets)" />
            <text v-bind="centre(lane, layout.gets)">{{ offerOf(sourceOf(lane)) }}</text>
          </g>
        </g>
        <path class="followed" :d="wire(followed)" />
      </svg>
    </div>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.code {
  font: 0.8rem / 1.7 var(--vp-font-family-mono);
}
svg {
  width: 100%;
  margin: 0 auto;
}
.upright {
  max-width: 21rem;
}
rect {
  rx: 3px;
  fill: var(--accent-wash);
}
text {
  fill: var(--ink);
  font: 11px var(--vp-font-family-mono);
  text-anchor: middle;
  dominant-baseline: central;
}
.muted {
  fill: var(--muted);
}
path {
  fill: none;
  stroke: var(--accent-mark);
}
path.own {
  stroke: var(--line-strong);
  stroke-dasharray: 3 3;
}
.own rect {
  fill: var(--sunken);
}
path.followed {
  stroke: var(--warm-mark);
  stroke-width: 2.5;
}
.followed rect {
  fill: var(--warm-mark);
}
.followed text {
  fill: var(--on-mark);
}
</style>
