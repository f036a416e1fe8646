<script setup lang="ts">
import { computed } from "vue";
import { formatCount } from "../diagrams/common/format";
import { linkFindingsToGlossary } from "../editor/glossary";
import type { Run } from "../editor/run";
import "../report-page/parts.css";
import FindingCard from "../report-page/parts/FindingCard.vue";

const { run } = defineProps<{ run?: Run; outdated: boolean }>();
defineEmits<{ open: [line: number] }>();
linkFindingsToGlossary();

const verdict = computed(() => run?.verdict);
const headline = computed(() => {
  if (!verdict.value) return run?.message || "Grading…";
  const { passed, reason, case: sizes } = verdict.value;
  if (passed) return "Solved.";
  return `Not yet: ${reason.replaceAll("-", " ")}${sizes && `, for ${sizes}`}.`;
});
const sources = computed(() => {
  const lines = run?.job.source.split("\n").map((text, i) => [i + 1, text] as const);
  return new Map([[verdict.value?.file ?? "", new Map(lines)]]);
});
const texts = computed(() =>
  Object.entries({
    "Compiler messages": verdict.value?.compiler_output,
    "What it printed": verdict.value?.output,
    "Grader messages": run?.output,
  }).filter(([, text]) => text),
);
</script>

<template>
  <div class="vp-raw report verdict">
    <div class="stack">
      <p role="status">
        <strong v-if="run" :class="{ passed: verdict?.passed, failed: verdict && !verdict.passed }">
          {{ headline }}
        </strong>
        <span v-if="outdated" class="aside">The file has changed since.</span>
      </p>
      <FindingCard
        v-for="(finding, i) in verdict?.findings"
        :key="i"
        :finding="finding"
        :sources="sources"
        :can-open="({ file, line }) => file === verdict?.file && line > 0"
        @open="$emit('open', $event.line)"
      />
      <ul v-if="verdict?.budget.length" class="card" aria-label="Budget">
        <li v-for="(cost, i) in verdict.budget" :key="i">
          <b :class="{ missed: !cost.met }">{{ cost.met ? "Met" : "Missed" }}</b>
          {{ cost.text }}. Yours: {{ formatCount(cost.spent) }}.
        </li>
      </ul>
      <div v-for="[label, text] in texts" :key="label">
        <p class="aside">{{ label }}</p>
        <pre class="card" tabindex="0" role="group" :aria-label="label">{{ text?.trimEnd() }}</pre>
      </div>
    </div>
  </div>
</template>

<style scoped>
.verdict {
  font-size: 0.94rem;
  line-height: 1.5;
  overflow-wrap: anywhere;
}
strong {
  display: block;
  padding: 0.5rem 0.9rem;
  border-radius: var(--radius);
  background: var(--sunken);
  font-weight: 600;
}
.passed {
  background: var(--accent-wash);
  color: var(--accent);
}
.failed {
  background: var(--danger-wash);
  color: var(--danger);
}
li {
  display: flex;
}
b {
  flex: 0 0 4rem;
  color: var(--accent);
}
.missed {
  color: var(--danger);
}
</style>
