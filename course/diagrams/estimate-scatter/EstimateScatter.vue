<script setup lang="ts">
import { computed, ref } from "vue";
import comparison from "../../../results/simulator/estimate/comparison.csv?raw";
import ChoiceField from "../common/ChoiceField.vue";
import ColourKey from "../common/ColourKey.vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import { formatTime, plural } from "../common/format";
import PlotCanvas from "../common/PlotCanvas.vue";
import SelectField from "../common/SelectField.vue";
import StatusBox from "../common/StatusBox.vue";
import {
  boundLabels,
  errorText,
  type Mode,
  readComparison,
  type Rung,
  scoreOf,
  worstOf,
} from "./model";
import { chartHeight, halfColours, plotRungs } from "./plot";

const mode = ref<Mode>("checked");
const all = computed(() => readComparison(comparison, mode.value));

const groups: Record<string, string> = {
  all: "All ladders",
  judging: "The judging half",
  fitting: "The fitting half",
  ...Object.fromEntries(all.value.map(({ ladder }) => [ladder, ladder])),
};
const group = ref("all");
const shown = computed(() =>
  all.value.filter(({ half, ladder }) => ["all", half, ladder].includes(group.value)),
);
const score = computed(() => scoreOf(shown.value));

const keyOf = (rung: Rung) => `${rung.case}, ${rung.variant}`;
const names = computed(() => Object.fromEntries(shown.value.map(keyOf).map((key) => [key, key])));
const wanted = ref("");
const chosen = computed(
  () => shown.value.find((rung) => keyOf(rung) === wanted.value) ?? worstOf(shown.value),
);
const chosenKey = computed({
  get: () => (chosen.value ? keyOf(chosen.value) : ""),
  set: (key) => (wanted.value = key),
});

function draw(width: number) {
  const choose = (rung: Rung) => (wanted.value = keyOf(rung));
  return plotRungs(all.value, shown.value, chosen.value, width, choose);
}
</script>

<template>
  <DiagramFrame title="The estimate against the card">
    <template #try><slot /></template>
    <template #controls>
      <SelectField v-model="group" label="Show" :options="groups" />
      <SelectField v-model="chosenKey" label="Rung" :options="names" />
      <ChoiceField v-model="mode" label="Run" :options="{ checked: 'As usual', fast: '--fast' }" />
    </template>
    <PlotCanvas
      label="Estimated against measured time, with a dot for each rung"
      :height="chartHeight"
      :draw="draw"
    />
    <ColourKey
      :colours="{
        'judging half': halfColours.judging,
        'fitting half': halfColours.fitting,
        'within a factor of 2': 'warm-wash',
      }"
    />
    <StatusBox>
      <p v-if="chosen">
        <strong>{{ chosen.variant }}</strong> of {{ chosen.ladder }}, on {{ chosen.case }}, took
        {{ formatTime(chosen.measuredMs) }}. The estimate is {{ formatTime(chosen.estimatedMs) }},
        {{ errorText(chosen)
        }}{{ mode === "checked" ? `, and bound by ${boundLabels[chosen.bound]}` : "" }}.
      </p>
      <p>
        <template v-if="group === 'all'">Both halves together. </template>
        Within a factor of 2: {{ score.rungs - score.misses.length }} of
        {{ plural(score.rungs, "rung") }}.
        <template v-if="score.pairs > 0">
          In the right order: {{ score.pairs - score.swapped.length }} of
          {{ plural(score.pairs, "pair") }}.
        </template>
      </p>
    </StatusBox>
  </DiagramFrame>
</template>
