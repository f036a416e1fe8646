<script setup lang="ts">
import { computed, ref } from "vue";
import ChoiceField from "../common/ChoiceField.vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import { formatRate } from "../common/format";
import SelectField from "../common/SelectField.vue";
import StatusBox from "../common/StatusBox.vue";
import FigureBar from "../gpu-comparison/parts/FigureBar.vue";
import { boards, describePart, type Part, pathsOf } from "./model";
import BoardPicture from "./parts/BoardPicture.vue";

const boardOptions = Object.fromEntries(boards.map(({ name, product }) => [name, product]));
const partOptions = { chip: "Chip", memory: "Memory", power: "Power", links: "Links" };
const name = ref("RTX 4090");
const part = ref<Part>("memory");
const board = computed(() => boards.find((row) => row.name === name.value));
</script>

<template>
  <DiagramFrame title="A board with its cooler off">
    <template #controls>
      <SelectField v-model="name" label="GPU" :options="boardOptions" />
      <ChoiceField v-model="part" label="Part" :options="partOptions" />
    </template>

    <template v-if="board">
      <BoardPicture v-model="part" :board="board" />
      <StatusBox>{{ describePart(board, part) }}</StatusBox>
      <div>
        <p><strong>How fast data can reach the chip</strong></p>
        <FigureBar
          v-for="path in pathsOf(board)"
          :key="path.name"
          :label="path.name"
          :figure="path.rateGBps > 0 ? formatRate(path.rateGBps, 'GB/s') : 'none'"
          :share="path.rateGBps / board.bandwidthGBps"
          :tone="path.part === part ? 'warm' : 'accent'"
        />
      </div>
      <p class="key">A sketch: the sizes, the places and the number of regulators are not real.</p>
    </template>

    <template #try><slot /></template>
  </DiagramFrame>
</template>
