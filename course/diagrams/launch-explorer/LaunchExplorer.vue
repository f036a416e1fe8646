<script setup lang="ts">
import { computed, reactive, ref, watch } from "vue";
import { gpuNamed, limitsOf } from "../../data/hardware";
import DiagramFrame from "../common/DiagramFrame.vue";
import NumberField from "../common/NumberField.vue";
import { formatCount, plural } from "../common/format";
import StatusBox from "../common/StatusBox.vue";
import ToggleField from "../common/ToggleField.vue";
import LaunchPicture from "./parts/LaunchPicture.vue";
import { axes, isCount, launchSyntax, problemsWith, totalsOf } from "./model";

// Without `blocks` the launch stays one block, and without `items` no array is laid over it.
const props = defineProps<{ threads: number; blocks?: number; items?: number }>();

const gpu = gpuNamed("H100");
const limits = limitsOf(gpu);
const launch = reactive({
  grid: { x: props.blocks ?? 1, y: 1, z: 1 },
  block: { x: props.threads, y: 1, z: 1 },
});
const itemCount = ref(props.items ?? NaN);
const allAxes = ref(false);
watch(allAxes, () => {
  for (const size of [launch.grid, launch.block]) Object.assign(size, { y: 1, z: 1 });
});

const problems = computed(() => problemsWith(launch, limits));
const totals = computed(() => totalsOf(launch, limits.warpSize));
const coveredItems = computed(() =>
  isCount(itemCount.value) && !allAxes.value ? itemCount.value : undefined,
);
const spareThreads = computed(() => totals.value.threads - BigInt(coveredItems.value ?? 0));
</script>

<template>
  <DiagramFrame title="Launch explorer">
    <template #controls>
      <template v-if="allAxes">
        <div v-for="(size, name) in launch" :key="name" class="fields">
          <NumberField
            v-for="axis in axes"
            :key="axis"
            v-model="size[axis]"
            :label="`${name}Dim.${axis}`"
          />
        </div>
      </template>
      <div v-else class="fields">
        <NumberField v-if="blocks" v-model="launch.grid.x" label="Blocks" />
        <NumberField v-model="launch.block.x" label="Threads per block" />
        <NumberField v-if="items" v-model="itemCount" label="Elements" />
      </div>
      <ToggleField v-if="blocks" v-model="allAxes" label="Three dimensions" />
    </template>

    <StatusBox class="verdict" :refused="problems.length > 0">
      <template v-if="problems.length > 0">
        <strong>An {{ gpu.name }} refuses this launch, and no thread runs.</strong>
        <p v-for="problem in problems" :key="problem">{{ problem }}</p>
      </template>
      <template v-else>
        <p class="syntax">{{ launchSyntax(launch) }}</p>
        <strong>Accepted: {{ plural(totals.threads, "thread") }}</strong>
        in {{ plural(totals.blocks, "block") }}. A block is
        {{ plural(totals.warpsPerBlock, "warp") }}, with
        {{ plural(totals.unusedLanes, "lane") }} unused.
        <p v-if="coveredItems && spareThreads < 0" class="shortfall">
          Too few: no thread reaches the last {{ plural(-spareThreads, "element") }}.
        </p>
        <p v-else-if="coveredItems">
          Every element has a thread, with {{ formatCount(spareThreads) }} to spare.
        </p>
      </template>
    </StatusBox>
    <LaunchPicture
      v-if="problems.length === 0"
      :launch="launch"
      :warp-size="limits.warpSize"
      :items="coveredItems"
      :one-block="!blocks"
    />

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.fields {
  display: flex;
  gap: 0.6rem;
  align-items: end;
}
.refused strong,
.shortfall {
  color: var(--danger);
}
.syntax {
  font-family: var(--vp-font-family-mono);
  overflow-wrap: anywhere;
}
</style>
