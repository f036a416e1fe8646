<script setup lang="ts">
import { ref } from "vue";
import { formatMeasured } from "../../common/format";
import { axisLabel, formatUnit, formatX, nameOf, type Point } from "../model";

defineProps<{ points: Point[] }>();
const figures = ["median", "min", "p10", "p90", "max", "repeats"] as const;
const isOpen = ref(false);
</script>

<template>
  <details @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary>The figures as a table</summary>
    <table v-if="isOpen && points[0]" tabindex="0">
      <thead>
        <tr>
          <th>{{ points[0].quantity }}, in {{ formatUnit(points[0].unit) }}</th>
          <th v-if="points[0].parameter">{{ axisLabel(points[0].parameter, points[0].xUnit) }}</th>
          <th v-for="figure in figures" :key="figure">{{ figure }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(point, i) in points" :key="i">
          <td>{{ nameOf(point) }}</td>
          <td v-if="point.x !== undefined">{{ formatX(point.x, point.xUnit) }}</td>
          <td v-for="figure in figures" :key="figure">{{ formatMeasured(point[figure]) }}</td>
        </tr>
      </tbody>
    </table>
  </details>
</template>

<style scoped>
summary {
  margin: 0;
  cursor: pointer;
}
table {
  max-height: 24rem;
  margin: 0.5rem 0 0;
  overflow: auto;
  white-space: nowrap;
}
:is(th, td):not(:first-child) {
  text-align: right;
}
</style>
