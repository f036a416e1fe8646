<script setup lang="ts">
import { computed, ref } from "vue";
import ChoiceField from "../common/ChoiceField.vue";
import ColourKey from "../common/ColourKey.vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import { plural } from "../common/format";
import SliderField from "../common/SliderField.vue";
import StatusBox from "../common/StatusBox.vue";
import { useAtMost } from "../recorded/controls";
import { lanesIn, warpSize } from "../common/lanes";
import LaneStrip from "../recorded/parts/LaneStrip.vue";
import warps from "./recording.json";

const choices = Object.fromEntries(warps.map((_, warp) => [warp, `Warp ${warp}`]));
const warp = ref("0");

const turns = computed(() =>
  (warps[Number(warp.value)] ?? []).map((turn) => ({ ...turn, active: lanesIn(turn.lanes) })),
);
const threads = computed(() => turns.value[0]?.active.length ?? 0);
const stepNumber = useAtMost(2, () => turns.value.length);
const turn = computed(() => turns.value[stepNumber.value - 1]);

function colourOf(step: number): string {
  if (step === stepNumber.value) return "warm-mark";
  return step < stepNumber.value ? "accent-mark" : "line-strong";
}
</script>

<template>
  <DiagramFrame title="Active lanes, line by line">
    <template #controls>
      <ChoiceField v-model="warp" label="Follow" :options="choices" />
      <SliderField v-model="stepNumber" label="Step" :min="1" :max="turns.length" />
    </template>

    <StatusBox v-if="turn">
      Line {{ turn.line }} runs with <strong>{{ plural(turn.active.length, "lane") }}</strong> of
      {{ warpSize }}.
      <template v-if="turn.active.length < threads">
        Another {{ threads - turn.active.length }} wait.
      </template>
      <template v-if="threads < warpSize"
        >The last {{ warpSize - threads }} have no thread.</template
      >
    </StatusBox>

    <ol aria-label="The lines, in the order in which the warp ran them">
      <li
        v-for="({ line, code, active }, i) in turns"
        :key="i"
        :aria-current="i + 1 === stepNumber ? 'step' : undefined"
      >
        <span class="code"
          ><b>{{ String(line).padStart(2) }}</b
          >{{ code }}</span
        >
        <LaneStrip :active="active" :threads="threads" :colour="colourOf(i + 1)" />
      </li>
    </ol>
    <ColourKey
      :colours="{
        ran: 'accent-mark',
        'runs now': 'warm-mark',
        'will run': 'line-strong',
        waits: 'sunken',
      }"
    />
    <p class="method">
      Lane 0 is on the left. Recorded with <code>--debug</code>, so that the compiler keeps every
      branch.
    </p>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
figure ol {
  margin: 0;
  padding: 0;
  list-style: none;
}
figure li {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: 0 0.75rem;
  align-items: center;
  margin: 0;
  padding: 0.15rem 0.3rem;
  border-radius: 4px;
}
li[aria-current] {
  background: var(--warm-wash);
}
.code {
  overflow: hidden;
  font: 0.74rem / 1.5 var(--vp-font-family-mono);
  text-overflow: ellipsis;
  white-space: pre;
}
.code b {
  color: var(--muted);
  font-weight: normal;
}
.method {
  color: var(--muted);
  font-size: 0.82rem;
}
</style>
