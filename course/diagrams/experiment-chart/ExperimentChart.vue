<script setup lang="ts">
import { computed, ref, shallowRef, watch } from "vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import PlotCanvas from "../common/PlotCanvas.vue";
import SelectField from "../common/SelectField.vue";
import ToggleField from "../common/ToggleField.vue";
import { distinct, inWords, pointsOf, spansMoreThan } from "./model";
import FileField from "./parts/FileField.vue";
import ReadingsTable from "./parts/ReadingsTable.vue";
import SeriesToggle from "./parts/SeriesToggle.vue";
import { chartHeight, plotPoints } from "./plot";
import type { Reading } from "./readings";
import { recordingOf } from "./recordings";

/** All but `experiment` say how the quantity that is shown first begins. */
const {
  experiment,
  quantity = undefined,
  series = undefined,
  logX = undefined,
  logY = undefined,
} = defineProps<{
  experiment: string;
  quantity?: string;
  series?: string[];
  logX?: boolean;
  logY?: boolean;
}>();

const recorded = recordingOf(experiment);
const secondHost = recordingOf(`second_host/${experiment}`);
const quantities = distinct(recorded.map((reading) => reading.quantity));
const first = quantity ?? quantities[0] ?? "";

const chosen = ref(first);
const fromFile = shallowRef<Reading[]>([]);
const points = computed(() => pointsOf(recorded, fromFile.value, chosen.value));
const names = computed(() => distinct(points.value.map((point) => point.series)));
const hasLines = computed(() => points.value[0]?.x !== undefined);

const isOn = ref<Record<string, boolean>>({});
const axes = ref({ logX: false, logY: false });
const extremes = ref(false);
watch(
  chosen,
  (now) => {
    const asked = now === first ? { series, logX, logY } : {};
    const own = pointsOf(recorded, [], now);
    isOn.value = Object.fromEntries(
      names.value.map((name) => [name, asked.series?.includes(name) ?? true]),
    );
    axes.value = {
      logX:
        asked.logX ??
        spansMoreThan(
          30,
          own.map((point) => point.x ?? 0),
        ),
      logY:
        asked.logY ??
        spansMoreThan(
          100,
          own.map((point) => point.median),
        ),
    };
  },
  { immediate: true },
);

const shown = computed(() => points.value.filter((point) => isOn.value[point.series] !== false));
const view = computed(() => ({ series: names.value, ...axes.value, extremes: extremes.value }));
</script>

<template>
  <DiagramFrame title="Measured on an H100">
    <template #controls>
      <SelectField
        v-if="quantities.length > 1"
        v-model="chosen"
        label="Quantity"
        :options="Object.fromEntries(quantities.map((name) => [name, name]))"
      />
      <ToggleField v-if="hasLines" v-model="axes.logY" label="Logarithmic height" />
      <ToggleField v-model="extremes" label="Spread of all repeats" />
      <div v-if="hasLines && names.length > 1" class="series" role="group" aria-label="Lines">
        <SeriesToggle
          v-for="(name, index) in names"
          :key="name"
          :model-value="isOn[name] !== false"
          :label="name"
          :index="index"
          @update:model-value="isOn[name] = $event"
        />
      </div>
    </template>
    <PlotCanvas
      :label="inWords(shown)"
      :height="chartHeight(shown)"
      :draw="(width) => plotPoints(shown, view, width)"
    />
    <p class="origin">
      Medians. {{ hasLines ? "A band" : "The thin bar" }} spans
      {{ extremes ? "all repeats" : "the middle 80% of the repeats" }}, and may be too narrow to
      see.
    </p>
    <ReadingsTable :points="shown" />
    <FileField
      v-model="fromFile"
      :recorded="recorded"
      :second-host="secondHost"
      :has-lines="hasLines"
    />
    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.series {
  display: flex;
  flex: 1 1 100%;
  flex-wrap: wrap;
  gap: 0 1.1rem;
}
.origin {
  color: var(--muted);
  font-size: 0.82rem;
}
</style>
