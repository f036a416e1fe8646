<script setup lang="ts">
import { computed, ref } from "vue";
import { gpus } from "../../data/hardware";
import DiagramFrame from "../common/DiagramFrame.vue";
import SelectField from "../common/SelectField.vue";
import StatusBox from "../common/StatusBox.vue";
import { shareOf, textOf } from "../gpu-comparison/model";
import FigureBar from "../gpu-comparison/parts/FigureBar.vue";
import { generations, growthOf, trends } from "./model";

type Trend = keyof typeof trends;
const options = Object.fromEntries(
  Object.entries(trends).map(([key, { name }]) => [key, name]),
) as Record<Trend, string>;
const trend = ref<Trend>("fp32");
const measure = computed(() => trends[trend.value]);
const growth = computed(() => growthOf(measure.value));
const factor = computed(() =>
  growth.value.factor.toLocaleString("en-US", { maximumSignificantDigits: 2 }),
);
</script>

<template>
  <DiagramFrame title="From Tesla to Blackwell">
    <template #controls>
      <SelectField v-model="trend" label="The bars show" :options="options" />
    </template>

    <StatusBox>
      From the {{ growth.from.name }} of {{ growth.from.year }} to the {{ growth.to.name }} of
      {{ growth.to.year }}, this grew about <strong>{{ factor }} times</strong>.
    </StatusBox>
    <div role="list">
      <div v-for="step in generations()" :key="step.name" class="step" role="listitem">
        <p>
          <strong>{{ step.year }} {{ step.name }}</strong>
          <span class="key">{{ step.brought }}</span>
        </p>
        <div>
          <FigureBar
            v-for="gpu in step.gpus"
            :key="gpu.name"
            :label="gpu.name"
            :figure="textOf(measure, gpu)"
            :share="shareOf(measure, gpu, gpus)"
            :tone="gpu.market === 'GeForce' ? 'cool' : 'accent'"
          />
        </div>
      </div>
    </div>
    <p class="key">Blue bars are GeForce cards, and green ones are made for data centres.</p>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.step {
  position: relative;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: 0.2rem 1rem;
  margin-left: 0.3rem;
  padding: 0 0 0.6rem 1rem;
  border-left: 2px solid var(--line-strong);
}
.step::before {
  position: absolute;
  top: 0.35rem;
  left: calc(-0.35rem - 1px);
  width: 0.7rem;
  height: 0.7rem;
  border-radius: 50%;
  background: var(--ink);
  content: "";
}
.key {
  display: block;
}
</style>
