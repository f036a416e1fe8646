<script setup lang="ts">
import { computed, ref } from "vue";
import ChoiceField from "../common/ChoiceField.vue";
import ColourKey from "../common/ColourKey.vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import { range } from "../common/range";
import SliderField from "../common/SliderField.vue";
import StatusBox from "../common/StatusBox.vue";
import { useAtMost } from "../recorded/controls";
import { allLanes } from "../common/lanes";
import { type Race, stateAfter } from "./model";
import CellGrid from "./parts/CellGrid.vue";
import recording from "./recording.json";

const kernels = { racy: "reverse_racy", safe: "reverse_safe" };
const leaders = { "0": "Warp 0", "1": "Warp 1" };
const kernel = ref<keyof typeof kernels>("racy");
const leader = ref<keyof typeof leaders>("0");

const race = computed(() => recording[kernel.value][Number(leader.value)] as Race);
const stepNumber = useAtMost(1, () => race.value.steps.length);
const step = computed(() => race.value.steps[stepNumber.value - 1]);
const state = computed(() => stateAfter(race.value, stepNumber.value));
const isLate = computed(() => !!step.value && !!state.value.loaded[step.value.warp]?.[0]?.late);

const story = computed(() => {
  if (!step.value) return "";
  const { warp, kind, places } = step.value;
  const stretch = `values[${Math.min(...places)}] to values[${Math.max(...places)}]`;
  if (kind === "barrier") {
    const earlier = race.value.steps.slice(0, stepNumber.value - 1);
    return earlier.some((other) => other.kind === "barrier")
      ? `Warp ${warp} reaches the barrier too. Both have read, and both may go on.`
      : `Warp ${warp} reaches the barrier, and must wait for the other warp.`;
  }
  if (kind === "load") {
    const verdict = isLate.value ? " Too late: the other warp has already replaced them." : "";
    return `Warp ${warp} reads ${stretch}.${verdict}`;
  }
  if (stepNumber.value < race.value.steps.length) return `Warp ${warp} writes ${stretch}.`;
  const verdict = isLate.value ? "Half of the numbers are lost." : "The array is reversed.";
  return `Warp ${warp} writes ${stretch}. ${verdict}`;
});
</script>

<template>
  <DiagramFrame title="A race, step by step">
    <template #controls>
      <ChoiceField v-model="kernel" label="Kernel" :options="kernels" />
      <ChoiceField v-model="leader" label="First to run" :options="leaders" />
      <SliderField v-model="stepNumber" label="Step" :min="1" :max="race.steps.length" />
    </template>

    <ol aria-label="The steps, in the order in which they ran">
      <li
        v-for="({ warp, code }, i) in race.steps"
        :key="i"
        :class="{ future: i >= stepNumber }"
        :aria-current="i + 1 === stepNumber ? 'step' : undefined"
      >
        <b>warp {{ warp }}</b> <span>{{ code }}</span>
      </li>
    </ol>
    <StatusBox :refused="isLate">{{ story }}</StatusBox>

    <CellGrid label="values, in shared memory" :cells="state.memory" :in-use="step?.places ?? []" />
    <CellGrid
      v-for="warp in range(2)"
      :key="warp"
      :label="`mirrored, in each lane of warp ${warp}`"
      :cells="state.loaded[warp] ?? allLanes.map(() => ({}))"
      :in-use="step?.warp === warp && step.places.length > 0 ? allLanes : []"
    />
    <ColourKey
      :colours="{
        'in use now': 'warm-mark',
        replaced: 'accent-wash',
        'read too late': 'danger-wash',
      }"
    />

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
figure ol {
  margin: 0;
  padding: 0;
  font: 0.74rem / 1.6 var(--vp-font-family-mono);
  list-style: none;
}
figure li {
  display: flex;
  gap: 0.75rem;
  margin: 0;
  padding: 0.1rem 0.4rem;
  border-radius: 4px;
}
li b {
  flex: none;
}
li[aria-current] {
  background: var(--warm-wash);
}
.future {
  color: var(--muted);
}
.future b {
  font-weight: normal;
}
</style>
