<script setup lang="ts">
import { computed } from "vue";
import type { Bound, Estimate } from "../data";

const { estimate } = defineProps<{ estimate: Estimate }>();
const longest = computed(() => Math.max(...estimate.bounds.map(({ ms }) => ms)));

const advice: Record<Bound, string> = {
  dram: "Only moving fewer bytes to and from the GPU's RAM will make it faster.",
  l2: "Coalesce its accesses, or let each block load its data once and reuse it.",
  shared: "Look for bank conflicts and uncoalesced lines, or keep more values in registers.",
  arithmetic: "It needs fewer instructions, index arithmetic included, or more SMs at work.",
  atomics: "Combine values within a warp or block before they meet at one address.",
  latency: "Its warps mostly wait. Give it more of them, or more loads in flight for each.",
  launch:
    "Starting it costs more than its work. If this input is only a test, tune on a larger one. If not, give each launch more to do.",
};
</script>

<template>
  <section class="card stack" aria-label="Time estimate">
    <h3>Estimate for an H100: {{ estimate.text }}</h3>
    <p>{{ advice[estimate.bound] }}</p>
    <dl>
      <div
        v-for="{ name, label, ms, time } in estimate.bounds"
        :key="name"
        :class="{ binds: name === estimate.bound }"
      >
        <dt>{{ label.replace(/^the /, "") }}</dt>
        <dd><i :style="{ width: `${(100 * ms) / longest}%` }" /></dd>
        <dd>{{ time }}</dd>
      </div>
    </dl>
    <p class="aside">
      A bar is how long all of the kernel's launches would take if nothing else held them back. They
      come from a model, not from a measurement.
    </p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(3rem, 1fr) auto;
  gap: 0.2rem 0.75rem;
  align-items: center;
  margin: 0;
  font-size: 0.92rem;
}
dl div {
  display: contents;
}
dt::first-letter {
  text-transform: uppercase;
}
dd {
  margin: 0;
  text-align: right;
}
i {
  display: block;
  height: 0.8rem;
  border-radius: 2px;
  background: var(--line-strong);
}
.binds {
  font-weight: 700;
}
.binds i {
  background: var(--accent-mark);
}
</style>
