<script setup lang="ts">
import { computed, watch } from "vue";
import { areaOf, outlineOf } from "../common/boxes";
import ChoiceField from "../common/ChoiceField.vue";
import ColourKey from "../common/ColourKey.vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import { formatCount, formatMeasured, plural } from "../common/format";
import { range } from "../common/range";
import SliderField from "../common/SliderField.vue";
import StatusBox from "../common/StatusBox.vue";
import { recorded, useAtMost, useRung } from "../recorded/controls";
import { type Block, fullestBlock, type Tiling, totalsOf, type Trip } from "./model";
import recording from "./recording.json";

const { ladder } = defineProps<{ ladder: string }>();
const { panels, rungs } = recorded<Tiling>(recording, ladder);
const { name, choices, rung: blocks } = useRung(rungs);

const blockNumber = useAtMost(fullestBlock(blocks.value), () => blocks.value.length - 1);
watch(blocks, (now) => (blockNumber.value = fullestBlock(now)));
const block = computed(() => blocks.value[blockNumber.value] as Block);
const tripNumber = useAtMost(2, () => block.value.trips.length);
const trip = computed(() => block.value.trips[tripNumber.value - 1] as Trip);
const earlier = computed(() => block.value.trips.slice(0, tripNumber.value - 1));
const totals = computed(() => totalsOf(block.value));

const width = Math.max(...panels.map((panel) => panel.x + panel.width));
const height = Math.max(...panels.map((panel) => panel.y + panel.height));
const letters = width / 30;
const background = outlineOf(panels.map((panel) => [panel.x, panel.y, panel.width, panel.height]));
const rules = panels
  .flatMap(({ x, y, width, height }) => [
    ...range(width - 1, x + 1).map((column) => `M${column} ${y}v${height}`),
    ...range(height - 1, y + 1).map((row) => `M${x} ${row}h${width}`),
  ])
  .join("");

const key = computed(() => ({
  "loaded for shared memory": "warm-mark",
  ...(trip.value.direct.length > 0 && { "read straight from global memory": "cool-mark" }),
  [ladder === "matmul" ? "computed" : "loaded, and computed too"]: "accent-mark",
  [`read by thread (${block.value.followed.join(", ")})`]: "ink",
}));
</script>

<template>
  <DiagramFrame title="What one block loads, and what it computes">
    <template #controls>
      <ChoiceField
        v-if="Object.keys(choices).length > 1"
        v-model="name"
        label="Rung"
        :options="choices"
      />
      <SliderField
        v-model="blockNumber"
        label="Block"
        :max="blocks.length - 1"
        :text="`(${block.index.join(', ')})`"
      />
      <SliderField
        v-if="block.trips.length > 1"
        v-model="tripNumber"
        label="Trip of the loop"
        :min="1"
        :max="block.trips.length"
      />
    </template>

    <svg
      :viewBox="`-1 ${-1.5 * letters} ${width + 2} ${height + 1.5 * letters + 1}`"
      :style="{ maxWidth: `${Math.min(36, (27 * width) / height)}rem` }"
      role="img"
      :aria-label="`The block stages ${areaOf(trip.staged)} cells and writes ${areaOf(trip.written)}`"
    >
      <text
        v-for="{ label, x, y } in panels"
        :key="label"
        :x="x"
        :y="y - letters / 3"
        :font-size="letters"
      >
        {{ label }}
      </text>
      <path class="background" :d="background" />
      <path class="staged faint" :d="outlineOf(earlier.flatMap(({ staged }) => staged))" />
      <path class="written faint" :d="outlineOf(block.trips.flatMap(({ written }) => written))" />
      <path class="staged" :d="outlineOf(trip.staged)" />
      <path class="direct" :d="outlineOf(trip.direct)" />
      <path class="written" :d="outlineOf(trip.written)" />
      <path class="used" :d="outlineOf(trip.used)" />
      <path class="rules" :d="rules" />
    </svg>
    <ColourKey :colours="key" />

    <StatusBox>
      <template v-if="block.trips.length > 1">
        Trip {{ tripNumber }} loads {{ plural(trip.globalLoads, "float") }}; pale cells belong to
        other trips.
      </template>
      In all, this block loads {{ plural(totals.globalLoads, "float") }} from global memory and
      reads {{ formatCount(totals.sharedLoads) }} from shared memory, for
      {{ plural(totals.results, "result") }}. That is
      <strong
        >{{ formatMeasured(totals.globalLoads / totals.results) }} global loads a result</strong
      >. The input is tiny, and a tile that hangs over its edge does less than a whole one.
    </StatusBox>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
svg {
  width: 100%;
  margin: 0 auto;
}
text {
  fill: var(--muted);
}
.background {
  fill: var(--sunken);
  stroke: var(--line-strong);
  vector-effect: non-scaling-stroke;
}
.staged {
  fill: var(--warm-mark);
}
.direct {
  fill: var(--cool-mark);
}
.written {
  fill: var(--accent-mark);
}
.faint {
  opacity: 0.3;
}
.used {
  fill: var(--ink);
}
.rules {
  stroke: var(--surface);
  stroke-width: 0.1;
}
</style>
