<script setup lang="ts">
import { computed, shallowRef } from "vue";
import { gpuNamed } from "../../data/hardware";
import DiagramFrame from "../common/DiagramFrame.vue";
import { formatMeasured } from "../common/format";
import GpuField from "../common/GpuField.vue";
import StatusBox from "../common/StatusBox.vue";
import { fp32Factors, type Measure, measures, ratioOf, shareOf, textOf } from "./model";
import FigureBar from "./parts/FigureBar.vue";

const first = shallowRef(gpuNamed("A100"));
const second = shallowRef(gpuNamed("H100"));
const factors = computed(() => fp32Factors(first.value, second.value));

const times = (ratio: number) => `${formatMeasured(ratio)}×`;
function ratioText(measure: Measure): string {
  const ratio = ratioOf(measure, first.value, second.value);
  return ratio === undefined ? "" : times(ratio);
}
</script>

<template>
  <DiagramFrame title="Two GPUs, side by side">
    <template #controls>
      <GpuField v-model="first" label="From" />
      <GpuField v-model="second" label="To" />
    </template>

    <div class="measures">
      <div v-for="measure in measures" :key="measure.name">
        <p class="heading">
          <span>{{ measure.name }}</span> <span>{{ ratioText(measure) }}</span>
        </p>
        <FigureBar
          v-for="(gpu, place) in [first, second]"
          :key="place"
          :label="gpu.name"
          :figure="textOf(measure, gpu)"
          :share="shareOf(measure, gpu, [first, second])"
          :tone="place === 0 ? 'cool' : 'accent'"
        />
      </div>
    </div>
    <StatusBox>
      The {{ second.name }} has {{ times(factors.sms) }} the SMs, {{ times(factors.cores) }} the
      cores in each, and {{ times(factors.clock) }} the clock. Together they make
      <strong>{{ ratioText(measures.fp32) }}</strong> the FP32 peak. Its memory is
      <strong>{{ ratioText(measures.bandwidth) }}</strong> as fast.
    </StatusBox>
    <p class="key">Tensor Core peaks are for dense matrices, with the sums kept in FP32.</p>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.measures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: 0.7rem 2rem;
}
.heading {
  display: flex;
  justify-content: space-between;
  font-weight: 600;
}
</style>
