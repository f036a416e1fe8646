<script setup lang="ts">
import { computed, ref, watch } from "vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import SliderField from "../common/SliderField.vue";
import ToggleField from "../common/ToggleField.vue";
import { momentsOf, terminalAfter } from "./model";

const waits = ref(true);
const moments = computed(() => momentsOf(waits.value));
const step = ref(3);
watch(moments, ({ length }) => (step.value = length));
const past = computed(() => moments.value.slice(0, step.value));
</script>

<template>
  <DiagramFrame title="Two processors, one program">
    <template #controls>
      <SliderField v-model="step" label="Moment" :min="1" :max="moments.length" />
      <ToggleField v-model="waits" label="Call cudaDeviceSynchronize" />
    </template>

    <div class="sides">
      <div class="timeline">
        <span />
        <strong>CPU (host)</strong>
        <strong>GPU (device)</strong>
        <div
          v-for="(moment, i) in moments"
          :key="i"
          class="moment"
          :class="{ now: i === step - 1, future: i >= step }"
        >
          <span class="number">{{ i + 1 }}</span>
          <span class="cpu">{{ moment.cpu }}</span>
          <span :class="moment.gpu ? 'gpu' : 'idle'">{{ moment.gpu ?? "idle" }}</span>
        </div>
      </div>
      <div class="screen">
        <strong>Terminal</strong>
        <div class="terminal">
          <p v-for="line in terminalAfter(past)" :key="line">{{ line }}</p>
        </div>
      </div>
    </div>
    <p class="explanation" role="status">{{ past.at(-1)?.explanation }}</p>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.sides {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem 1.5rem;
}
.timeline {
  display: grid;
  flex: 3 1 18rem;
  grid-template-columns: 1.6rem 1fr 1fr;
  gap: 4px 0.5rem;
  align-content: start;
  text-align: center;
}
.moment {
  display: contents;
}
.moment > span {
  padding: 0.25rem 0;
  border: 1px solid transparent;
  border-radius: 6px;
}
.moment .cpu {
  border-color: var(--cool-mark);
  background: var(--cool-wash);
}
.moment .gpu {
  border-color: var(--accent-mark);
  background: var(--accent-wash);
}
.number,
.idle {
  color: var(--muted);
}
.now .number {
  background: var(--warm-mark);
  color: var(--on-mark);
}
.future > :is(.cpu, .gpu) {
  border: 1px dashed var(--line-strong);
  background: none;
  color: var(--muted);
}
.screen {
  display: grid;
  flex: 2 1 13rem;
  grid-template-rows: auto 1fr;
  gap: 4px;
}
.terminal {
  min-height: 7rem;
  padding: 0.6rem 0.8rem;
  border-radius: 6px;
  background: var(--sunken);
  font: 0.82rem / 1.7 var(--vp-font-family-mono);
}
.explanation {
  font-weight: 550;
}
</style>
