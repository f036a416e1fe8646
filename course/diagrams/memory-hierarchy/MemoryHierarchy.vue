<script setup lang="ts">
import { computed, ref, shallowRef } from "vue";
import recording from "../../../results/h100/experiments/memory_latency.csv?raw";
import { gpuNamed, gpus } from "../../data/hardware";
import DiagramFrame from "../common/DiagramFrame.vue";
import { formatCount } from "../common/format";
import GpuField from "../common/GpuField.vue";
import SelectField from "../common/SelectField.vue";
import StatusBox from "../common/StatusBox.vue";
import { readExperiment } from "../experiment-chart/readings";
import { asIfSeconds, cyclesTo, type Level, levels, routeTo, sizesOf } from "./model";
import LevelBox from "./parts/LevelBox.vue";

// Earlier GPUs divided the SM's stores in other ways.
const fromVolta = gpus.filter((row) => parseFloat(row.computeCapability) >= 7);
const gpu = shallowRef(gpuNamed("H100"));
const chosen = ref<Level>("gpu_ram");

const order = Object.keys(levels) as Level[];
const names = Object.fromEntries(order.map((level) => [level, levels[level].name])) as Record<
  Level,
  string
>;
const latencies = readExperiment(recording);
const cycles = (level: Level) => cyclesTo(level, latencies);
const longest = Math.max(...order.map(cycles));

const sizes = computed(() => sizesOf(gpu.value));
const box = (level: Level) => ({
  name: levels[level].name,
  size: sizes.value[level],
  chosen: level === chosen.value,
  passed: routeTo(chosen.value).includes(level),
});
</script>

<template>
  <DiagramFrame title="How far away is a value?">
    <template #controls>
      <SelectField v-model="chosen" label="The value is in" :options="names" />
      <GpuField v-model="gpu" label="Sizes for" :among="fromVolta" />
    </template>

    <div class="sides">
      <div class="map">
        <div class="place chip">
          <span>The GPU chip</span>
          <div class="place sm">
            <span>One of {{ gpu.sms }} SMs</span>
            <LevelBox v-bind="box('registers')" />
            <LevelBox v-bind="box('shared')" class="half" />
            <LevelBox v-bind="box('l1')" class="half" />
          </div>
          <LevelBox v-bind="box('l2')" />
        </div>
        <span class="wire" :class="{ used: chosen === 'gpu_ram' }">memory bus</span>
        <span class="wire" :class="{ used: chosen === 'host_ram' }">PCIe</span>
        <LevelBox v-bind="box('gpu_ram')" class="half" />
        <LevelBox v-bind="box('host_ram')" class="half" />
      </div>
      <div class="waits">
        <strong>Cycles of waiting, on an H100</strong>
        <div v-for="level in order" :key="level" :class="{ chosen: level === chosen }">
          {{ levels[level].name }}: {{ formatCount(cycles(level)) }}
          <i :style="{ width: `${(100 * cycles(level)) / longest}%` }" />
        </div>
      </div>
    </div>
    <StatusBox>
      <strong>{{ levels[chosen].name }}.</strong> {{ levels[chosen].story }} If a cycle were a
      second, a thread on an H100 would wait {{ asIfSeconds(cycles(chosen)) }}.
    </StatusBox>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.sides {
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 1.5rem;
  font-size: 0.86rem;
}
.map,
.place {
  display: grid;
  grid-template-columns: 1fr 1fr;
}
.map {
  flex: 3 1 18rem;
  gap: 0 0.5rem;
}
:is(.map, .place) > :not(.half, .wire) {
  grid-column: span 2;
}
.place {
  gap: 0.4rem;
  padding: 0.3rem 0.5rem 0.5rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
}
.place > span {
  color: var(--muted);
}
.chip {
  background: var(--sunken);
}
/* The other SMs, stacked behind this one. */
.sm {
  margin: 0 8px 0.7rem 0;
  background: var(--surface);
  box-shadow:
    4px 4px 0 -1px var(--surface),
    4px 4px var(--line-strong),
    8px 8px 0 -1px var(--surface),
    8px 8px var(--line-strong);
}
.wire {
  margin-left: 25%;
  padding: 0.35rem 0.5rem;
  border-left: 3px solid var(--line-strong);
  color: var(--muted);
}
.wire.used {
  border-color: var(--warm-mark);
}
.waits {
  display: grid;
  flex: 2 1 13rem;
  gap: 0.3rem;
  align-content: space-between;
}
.waits i {
  display: block;
  min-width: 2px;
  height: 0.7rem;
  border-radius: 2px;
  background: var(--line-strong);
}
.waits .chosen {
  font-weight: 700;
}
.waits .chosen i {
  background: var(--warm-mark);
}
</style>
