<script setup lang="ts">
import { computed, ref } from "vue";
import { plural } from "../diagrams/common/format";
import { errorsFirst, sourcesOf } from "../report-page/data";
import "../report-page/parts.css";
import FindingCard from "../report-page/parts/FindingCard.vue";
import KernelExplorer from "../report-page/parts/KernelExplorer.vue";
import TimelineCard from "../report-page/parts/TimelineCard.vue";
import { isOnDevice } from "../report-page/timeline";
import { linkFindingsToGlossary } from "./glossary";
import type { Run } from "./run";

const { run, unfolded } = defineProps<{ run: Run; unfolded: boolean }>();
defineEmits<{ open: [line: number] }>();

linkFindingsToGlossary();

const showsCounters = ref(unfolded);
const showsTimeline = ref(false);
const report = computed(() => run.report);
const sources = computed(() => (run.report ? sourcesOf(run.report) : new Map()));
const notes = computed(() => run.report?.kernels.flatMap((kernel) => kernel.notes).length ?? 0);
</script>

<template>
  <div class="report result">
    <pre
      v-if="report?.compiler_output"
      class="card"
      tabindex="0"
      role="group"
      aria-label="Compiler messages"
      >{{ report.compiler_output.trimEnd() }}</pre>
    <pre v-if="run.output" class="card output" tabindex="0" role="group" aria-label="Output">{{
      run.output
    }}</pre>
    <p v-else-if="run.end && run.stage" class="aside">The program printed nothing.</p>

    <template v-if="report">
      <FindingCard
        v-for="(finding, i) in errorsFirst(report.findings)"
        :key="i"
        :finding="finding"
        :sources="sources"
        :can-open="({ file, line }) => file === report?.title && line > 0"
        @open="$emit('open', $event.line)"
      />
      <p v-if="report.findings_left_out > 0" class="aside">
        And {{ plural(report.findings_left_out, "more finding") }}.
      </p>
      <details
        v-if="report.kernels.length > 0"
        :open="showsCounters"
        @toggle="showsCounters = ($event.target as HTMLDetailsElement).open"
      >
        <summary>
          What each line cost, and what its lanes did
          <span v-if="notes > 0">({{ plural(notes, "note") }} on speed)</span>
        </summary>
        <KernelExplorer v-if="showsCounters" :report="report" />
      </details>
      <details
        v-if="report.timeline.spans.some(isOnDevice)"
        :open="showsTimeline"
        @toggle="showsTimeline = ($event.target as HTMLDetailsElement).open"
      >
        <summary>When each piece of work would run on an H100</summary>
        <TimelineCard v-if="showsTimeline" :timeline="report.timeline" />
      </details>
      <p v-for="remark in report.remarks" :key="remark" class="aside">{{ remark }}</p>
    </template>
  </div>
</template>

<style scoped>
.result {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
  padding-top: 0.75rem;
  overflow-wrap: anywhere;
}
.result:empty {
  display: none;
}
.output {
  background: var(--sunken);
}
summary {
  color: var(--accent);
  font-weight: 600;
}
summary span {
  color: var(--warm);
}
details[open] > summary {
  margin-bottom: 0.75rem;
}
</style>
