<script setup lang="ts">
import { computed, ref } from "vue";
import ChoiceField from "../common/ChoiceField.vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import { formatCount, plural } from "../common/format";
import SelectField from "../common/SelectField.vue";
import StatusBox from "../common/StatusBox.vue";
import {
  describeRate,
  designs,
  type Instruction,
  layoutOf,
  partitionsOf,
  sharedPartsOf,
} from "./model";
import UnitRow from "./parts/UnitRow.vue";

const { gpu = "H100" } = defineProps<{ gpu?: string }>();

const designOptions = Object.fromEntries(
  designs.map(({ gpu: { name, architecture } }) => [name, `${architecture}: ${name}`]),
);
const instructionOptions = { float: "Add floats", double: "Add doubles", sine: "Fast sine" };
const name = ref(gpu);
const instruction = ref<Instruction>("float");
const sm = computed(() => designs.find((design) => design.gpu.name === name.value)?.sm);
const partitions = computed(() => (sm.value ? partitionsOf(sm.value) : 1));
</script>

<template>
  <DiagramFrame title="The units of one SM">
    <template #controls>
      <SelectField v-model="name" label="SM" :options="designOptions" />
      <ChoiceField v-model="instruction" label="Instruction" :options="instructionOptions" />
    </template>

    <template v-if="sm">
      <StatusBox>{{ describeRate(sm, instruction) }}</StatusBox>
      <div class="sm" :class="`in-${partitions}`">
        <!-- The partitions are alike, so a screen reader is given only the first. -->
        <div
          v-for="partition in partitions"
          :key="partition"
          class="partition"
          :aria-hidden="partition > 1"
        >
          <div class="schedulers">
            <span v-for="scheduler in sm.schedulers / partitions" :key="scheduler" class="unit">
              Scheduler
            </span>
          </div>
          <div class="unit store">{{ formatCount(sm.registersPerSm / partitions) }} registers</div>
          <UnitRow
            v-for="units in layoutOf(sm).own"
            :key="units.name"
            :units="units"
            :instruction="instruction"
          />
          <div v-if="sm.tensorCores > 0" class="unit tensor">
            {{ plural(sm.tensorCores / partitions, "Tensor Core") }}
          </div>
        </div>
        <UnitRow
          v-for="units in layoutOf(sm).common"
          :key="units.name"
          class="common"
          :units="units"
          :instruction="instruction"
        />
        <div v-for="part in sharedPartsOf(sm)" :key="part" class="unit store whole">{{ part }}</div>
      </div>

      <p class="key">
        A square is a lane, which gives one result each clock; the orange ones run this instruction.
        The SM holds up to {{ sm.warpsPerSm }} warps.
        <template v-if="sm.issuePerScheduler > 1"
          >A scheduler can start {{ sm.issuePerScheduler }} instructions of one warp at
          once.</template
        >
        <template v-if="sm.version === '2.0'">
          This is the full chip's FP64 rate; the GTX 480 is held to a quarter of it.
        </template>
        <template v-if="!sm.loadStoreUnits">Load/store units are not drawn.</template>
      </p>
    </template>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.sm {
  --lanes-across: 16;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.35rem;
  width: 100%;
  max-width: 28rem;
  margin: 0 auto;
  padding: 0.35rem;
  border: 2px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: 0.78rem;
}
.partition {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;
  padding: 0.3rem;
  border: 1px solid var(--line-strong);
  border-radius: 4px;
  background: var(--surface);
}
.in-1 .partition {
  --lanes-across: 32;
}
.in-1 .partition,
.whole {
  grid-column: 1 / -1;
}
@media (min-width: 720px) {
  .sm.in-4 {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    max-width: none;
  }
}
.common {
  padding: 0 0.3rem;
}
.schedulers {
  display: flex;
  gap: 0.2rem;
}
.unit {
  flex: 1;
  padding: 0.1rem;
  border: 1px solid var(--line-strong);
  border-radius: 4px;
  background: var(--paper);
  text-align: center;
}
.store {
  border-color: var(--cool-mark);
  background: var(--cool-wash);
}
.tensor {
  margin-top: 0.15rem;
  border-color: var(--accent-mark);
  background: var(--accent-wash);
}
</style>
