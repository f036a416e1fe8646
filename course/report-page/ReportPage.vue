<script setup lang="ts">
import { useTemplateRef } from "vue";
import { formatCount, plural } from "../diagrams/common/format";
import { errorsFirst, kernelAt, type Report, sourcesOf } from "./data";
import FindingCard from "./parts/FindingCard.vue";
import KernelExplorer from "./parts/KernelExplorer.vue";
import OccupancyCard from "./parts/OccupancyCard.vue";
import RooflineCard from "./parts/RooflineCard.vue";
import TimelineCard from "./parts/TimelineCard.vue";
import { isOnDevice } from "./timeline";

const { report } = defineProps<{ report: Report }>();
const sources = sourcesOf(report);
const findings = errorsFirst(report.findings);
const explorer = useTemplateRef<InstanceType<typeof KernelExplorer>>("explorer");
</script>

<template>
  <main class="report">
    <header class="stack">
      <div>
        <p class="eyebrow">Warpwise report</p>
        <h1>{{ report.title }}</h1>
      </div>
      <p :class="['verdict', { passed: report.passed }]">{{ report.verdict }}</p>
    </header>

    <section v-if="findings.length > 0" class="stack" aria-label="Findings">
      <h2>Findings</h2>
      <FindingCard
        v-for="(finding, i) in findings"
        :key="i"
        :finding="finding"
        :sources="sources"
        :can-open="(at) => !!kernelAt(report, at)"
        @open="explorer?.goTo($event)"
      />
      <p v-if="report.findings_left_out > 0" class="aside">
        And {{ plural(report.findings_left_out, "more finding") }}; --json lists them all.
      </p>
    </section>

    <section v-if="report.kernels.length > 0" class="stack" aria-label="Kernels">
      <h2>Kernels</h2>
      <KernelExplorer ref="explorer" v-slot="{ kernel }" :report="report">
        <div class="limits">
          <OccupancyCard :kernel="kernel" />
          <RooflineCard v-if="!report.fast" :kernel="kernel" />
        </div>
      </KernelExplorer>
    </section>

    <section v-if="report.timeline.spans.some(isOnDevice)" class="stack" aria-label="Timeline">
      <h2>Timeline, estimated</h2>
      <TimelineCard :timeline="report.timeline" />
    </section>

    <section v-if="report.output" class="stack" aria-label="Output">
      <h2>Output</h2>
      <pre class="card" tabindex="0">{{ report.output }}</pre>
      <p v-if="report.output_left_out > 0" class="aside">
        And {{ formatCount(report.output_left_out) }} more bytes.
      </p>
    </section>
    <section v-if="report.compiler_output" class="stack" aria-label="Compiler messages">
      <h2>Compiler messages</h2>
      <pre class="card" tabindex="0">{{ report.compiler_output }}</pre>
    </section>
    <footer class="aside">
      <p v-for="remark in report.remarks" :key="remark">{{ remark }}</p>
    </footer>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.75rem;
}
.verdict {
  justify-self: start;
  padding: 0.3rem 0.8rem;
  border-radius: var(--radius);
  background: var(--danger-wash);
  color: var(--danger);
  font-weight: 600;
}
.verdict.passed {
  background: var(--accent-wash);
  color: var(--accent);
}
.verdict::first-letter {
  text-transform: uppercase;
}
.limits {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
}
@media (min-width: 1100px) {
  .limits {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
