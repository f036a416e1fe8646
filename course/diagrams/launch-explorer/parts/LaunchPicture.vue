<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { formatCount, plural } from "../../common/format";
import { range } from "../../common/range";
import SliderField from "../../common/SliderField.vue";
import {
  axes,
  blocksAround,
  clampInto,
  type Dim3,
  globalIndex,
  isFlat,
  type Launch,
  rankOf,
  threadWithRank,
  totalsOf,
  volume,
} from "../model";

const { launch, warpSize, items, oneBlock } = defineProps<{
  launch: Launch;
  warpSize: number;
  items?: number;
  /** A lone block is drawn to the end of its last warp, and has no global index. */
  oneBlock: boolean;
}>();

const blockIdx = ref<Dim3>({ x: 0, y: 0, z: 0 });
const threadIdx = ref<Dim3>({ x: 0, y: 0, z: 0 });
watch(
  () => launch,
  () => choose(clampInto(blockIdx.value, launch.grid), clampInto(threadIdx.value, launch.block)),
  { deep: true },
);

function choose(block: Dim3, thread: Dim3) {
  blockIdx.value = { ...block };
  threadIdx.value = thread;
}

const rows = computed(() => blocksAround(blockIdx.value, launch));
const drawnBlocks = computed(() => rows.value.flat().length);
const allBlocks = computed(() => totalsOf(launch, warpSize).blocks);
const chosenRank = computed(() => rankOf(threadIdx.value, launch.block));
const usedAxes = computed(() =>
  axes.filter((axis) => axis === "x" || launch.grid[axis] > 1 || launch.block[axis] > 1),
);

// Small blocks get cells with numbers in them. A long row of threads wraps.
const numbered = computed(
  () => volume(launch.block) <= 64 && (isFlat(launch.block) || launch.block.x <= 8),
);
const unusedLanes = computed(() => (oneBlock ? totalsOf(launch, warpSize).unusedLanes : 0));
const columns = computed(() =>
  Math.min(launch.block.x + unusedLanes.value, numbered.value ? 8 : warpSize),
);

const isChosen = (block: Dim3) => axes.every((axis) => block[axis] === blockIdx.value[axis]);
const nameOf = ({ x, y, z }: Dim3) => (isFlat(launch.grid) ? `${x}` : `(${x},${y},${z})`);
const indexOf = (axis: keyof Dim3) =>
  globalIndex(blockIdx.value[axis], launch.block[axis], threadIdx.value[axis]);
const isSpare = (block: Dim3, rank: number) =>
  items !== undefined && globalIndex(block.x, launch.block.x, rank) >= items;
</script>

<template>
  <!-- The sliders and the sentence under them do all that this picture does, by keyboard. -->
  <div class="picture" aria-hidden="true">
    <div v-for="(row, y) in rows" :key="y" class="row">
      <div v-for="block in row" :key="block.x" class="block" :class="{ chosen: isChosen(block) }">
        block {{ nameOf(block) }}
        <div class="threads" :class="{ numbered }" :style="{ '--columns': columns }">
          <span
            v-for="rank in range(volume(launch.block))"
            :key="rank"
            class="thread"
            :class="{
              odd: Math.floor(rank / warpSize) % 2 === 1,
              spare: isSpare(block, rank),
              chosen: isChosen(block) && rank === chosenRank,
            }"
            @click="choose(block, threadWithRank(rank, launch.block))"
          >
            {{ numbered ? rank % launch.block.x : "" }}
          </span>
          <span v-for="lane in unusedLanes" :key="`unused ${lane}`" class="unused" />
        </div>
      </div>
    </div>
  </div>
  <p class="key">
    A square is a thread<template v-if="numbered">, marked with its threadIdx.x</template>: pick
    one, or use the sliders.
    <template v-if="volume(launch.block) > warpSize">Warps alternate in colour. </template>
    <template v-if="unusedLanes > 0">Grey squares are unused lanes. </template>
    <template v-if="items">A dashed thread has no element. </template>
    <template v-if="drawnBlocks < allBlocks">
      The picture shows {{ drawnBlocks }} of {{ plural(allBlocks, "block") }}.
    </template>
  </p>

  <div v-for="axis in usedAxes" :key="axis" class="sliders">
    <SliderField
      v-if="launch.grid[axis] > 1"
      v-model="blockIdx[axis]"
      :label="`blockIdx.${axis}`"
      :max="launch.grid[axis] - 1"
    />
    <SliderField
      v-if="launch.block[axis] > 1"
      v-model="threadIdx[axis]"
      :label="`threadIdx.${axis}`"
      :max="launch.block[axis] - 1"
    />
  </div>
  <div class="chosen-thread" aria-live="polite">
    <p>
      The orange thread is lane {{ chosenRank % warpSize }} of warp
      {{ Math.floor(chosenRank / warpSize) }} in block {{ nameOf(blockIdx) }}.
    </p>
    <template v-if="!oneBlock">
      <p v-for="axis in usedAxes" :key="axis">
        Its global index{{ usedAxes.length > 1 ? ` in ${axis}` : "" }} is
        {{ formatCount(blockIdx[axis]) }} × {{ formatCount(launch.block[axis]) }} +
        {{ formatCount(threadIdx[axis]) }} = <strong>{{ formatCount(indexOf(axis)) }}</strong>.
        <template v-if="isSpare(blockIdx, threadIdx.x)"
          >That is past the end, so it must do nothing.</template
        >
      </p>
    </template>
  </div>
</template>

<style scoped>
.picture {
  display: grid;
  gap: 0.75rem;
}
.row {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}
.block {
  min-width: 0;
  padding: 0.25rem 0.4rem 0.4rem;
  border: 1px solid var(--line-strong);
  border-radius: 6px;
  color: var(--muted);
  font: 0.75rem / 1.8 var(--vp-font-family-mono);
}
.block.chosen {
  border-color: var(--warm-mark);
}
.threads {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1rem));
  gap: 2px;
}
.threads.numbered {
  grid-template-columns: repeat(var(--columns), minmax(0, 2rem));
}
.thread {
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  border: 1px solid var(--accent-mark);
  border-radius: 18%;
  background: var(--accent-wash);
  color: var(--ink);
  cursor: pointer;
}
.unused {
  aspect-ratio: 1;
  border-radius: 18%;
  background: var(--line);
}
.thread.odd {
  border-color: var(--cool-mark);
  background: var(--cool-wash);
}
.thread.spare {
  border: 1px dashed var(--line-strong);
  background: none;
  color: var(--muted);
}
.thread.chosen {
  border-color: var(--warm-mark);
  background: var(--warm-mark);
  color: var(--on-mark);
}
.sliders {
  display: flex;
  gap: 1.5rem;
  align-items: end;
  margin-bottom: -0.6rem;
}
</style>
