<script setup lang="ts">
import { computed, reactive, ref, watch } from "vue";
import ChoiceField from "../common/ChoiceField.vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import StatusBox from "../common/StatusBox.vue";
import { range } from "../common/range";
import SliderField from "../common/SliderField.vue";
import { axes, clampInto, type Dim3 } from "../launch-explorer/model";
import { offsetOf, offsetSum, ownerOf, spanOf } from "./model";

const shapes = {
  1: { array: { x: 10, y: 1, z: 1 }, block: { x: 4, y: 1, z: 1 } },
  2: { array: { x: 10, y: 5, z: 1 }, block: { x: 4, y: 2, z: 1 } },
  3: { array: { x: 5, y: 3, z: 2 }, block: { x: 2, y: 2, z: 2 } },
};
const largestBlock = { x: 6, y: 4, z: 2 };

const dimensions = ref<"1" | "2" | "3">("2");
const block = reactive({ ...shapes[2].block });
watch(dimensions, (count) => Object.assign(block, shapes[count].block));
const array = computed(() => shapes[dimensions.value].array);
const usedAxes = computed(() => axes.slice(0, Number(dimensions.value)));
const span = computed(() => spanOf(array.value, block));

const place = reactive({ x: 6, y: 3, z: 0 });
watch(array, () => Object.assign(place, clampInto(place, array.value)));
watch(span, () => Object.assign(place, clampInto(place, span.value)));
const owner = computed(() => ownerOf(place, block));
const offset = computed(() => offsetOf(place, array.value));

function looksOf(cell: Dim3) {
  const { blockIdx, threadIdx } = ownerOf(cell, block);
  return {
    spare: offsetOf(cell, array.value) === undefined,
    chosen: axes.every((axis) => cell[axis] === place[axis]),
    "same-block": axes.every((axis) => blockIdx[axis] === owner.value.blockIdx[axis]),
    "block-left": cell.x > 0 && threadIdx.x === 0,
    "block-top": cell.y > 0 && threadIdx.y === 0,
  };
}
</script>

<template>
  <DiagramFrame title="The global index">
    <template #controls>
      <ChoiceField v-model="dimensions" label="Array" :options="{ 1: '1-D', 2: '2-D', 3: '3-D' }" />
      <SliderField
        v-for="axis in usedAxes"
        :key="axis"
        v-model="block[axis]"
        :label="`blockDim.${axis}`"
        :min="1"
        :max="largestBlock[axis]"
      />
    </template>

    <div class="layers" aria-hidden="true">
      <div v-for="z in range(span.z)" :key="z" :style="{ width: `${span.x * 2.4}rem` }">
        <p v-if="dimensions === '3'">z = {{ z }}</p>
        <div v-for="y in range(span.y)" :key="y" class="row">
          <span
            v-for="x in range(span.x)"
            :key="x"
            :class="looksOf({ x, y, z })"
            @click="Object.assign(place, { x, y, z })"
          >
            {{ offsetOf({ x, y, z }, array) }}
          </span>
        </div>
      </div>
    </div>
    <p class="key">
      A square is a thread, and its number is its element. Gaps separate the blocks. A dashed thread
      has no element.
    </p>
    <div class="pickers">
      <SliderField
        v-for="axis in usedAxes"
        :key="axis"
        v-model="place[axis]"
        :label="`Thread at ${axis}`"
        :max="span[axis] - 1"
      />
    </div>
    <StatusBox :refused="offset === undefined">
      <p v-for="axis in usedAxes" :key="axis" class="sum">
        {{ axis }} = blockIdx.{{ axis }} × blockDim.{{ axis }} + threadIdx.{{ axis }} =
        {{ owner.blockIdx[axis] }} × {{ block[axis] }} + {{ owner.threadIdx[axis] }} =
        <strong>{{ place[axis] }}</strong>
      </p>
      <p v-if="offset === undefined">
        That is outside the array of {{ usedAxes.map((axis) => array[axis]).join(" × ") }}, so the
        guard must stop this thread.
      </p>
      <p v-else class="sum">
        element = {{ offsetSum(place, array, usedAxes.length) }} = <strong>{{ offset }}</strong>
      </p>
    </StatusBox>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.layers,
.pickers {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem 1.5rem;
}
.layers {
  font: 0.78rem var(--vp-font-family-mono);
}
.layers > div {
  max-width: 100%;
}
.row {
  display: flex;
}
.row span {
  flex: 1 1 0;
  min-width: 0;
  height: 2rem;
  margin: 1px;
  border: 1px solid var(--line-strong);
  border-radius: 3px;
  background: var(--sunken);
  line-height: 1.9rem;
  text-align: center;
  cursor: pointer;
}
.row .block-left {
  margin-left: 8px;
}
.row .block-top {
  margin-top: 8px;
}
.row .same-block {
  border-color: var(--accent-mark);
  background: var(--accent-wash);
}
.row .spare {
  border-style: dashed;
  background: none;
}
.row .chosen {
  border-color: var(--warm);
  background: var(--warm-mark);
  color: var(--on-mark);
}
.sum {
  padding-left: 1.5rem;
  text-indent: -1.5rem;
  font: 0.8rem / 1.5 var(--vp-font-family-mono);
}
</style>
