<script setup lang="ts">
// A run's kernels, the chosen one's counts beside its source, and the chosen line's lanes.
import { nextTick, ref, shallowRef, useTemplateRef } from "vue";
import { plural } from "../../diagrams/common/format";
import { errorsFirst, type Kernel, kernelAt, type Place, type Report, sourcesOf } from "../data";
import { hottestLine } from "../heat";
import EstimateCard from "./EstimateCard.vue";
import FindingCard from "./FindingCard.vue";
import LineDetails from "./LineDetails.vue";
import SourceHeat from "./SourceHeat.vue";

const { report } = defineProps<{ report: Report }>();
defineSlots<{ default?(props: { kernel: Kernel }): unknown }>();
const sources = sourcesOf(report);
const findings = errorsFirst(report.findings);

const kernel = shallowRef<Kernel>();
const place = ref<Place>();
const files = ref<string[]>([]);

function choose(chosen: Kernel | undefined, at?: Place) {
  kernel.value = chosen;
  place.value = at ?? (chosen && hottestLine(chosen));
  const lines = chosen && place.value ? [place.value, ...chosen.lines] : [];
  files.value = [...new Set(lines.map(({ file }) => file))];
}

const kernelWith = (at: Place) => kernelAt(report, at);
const firstFault = findings.flatMap(({ locations }) => locations).find(kernelWith);
if (firstFault) choose(kernelWith(firstFault), firstFault);
else choose(report.kernels.find(({ notes }) => notes.length > 0) ?? report.kernels[0]);

const workbench = useTemplateRef<HTMLElement>("workbench");
async function goTo(at: Place) {
  choose(kernelWith(at), at);
  await nextTick();
  workbench.value?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
}
defineExpose({ goTo });
</script>

<template>
  <div v-if="kernel" class="stack explorer">
    <nav aria-label="Kernel">
      <button
        v-for="(each, i) in report.kernels"
        :key="i"
        class="card"
        :aria-pressed="each === kernel"
        :title="each.name"
        @click="choose(each)"
      >
        <code>{{ each.name }}</code>
        <span class="aside">{{ each.launches }}</span>
        <span v-if="each.notes.length > 0" class="notes">{{
          plural(each.notes.length, "note")
        }}</span>
      </button>
    </nav>
    <p v-if="report.kernels_left_out > 0" class="aside">
      And {{ plural(report.kernels_left_out, "smaller kernel") }}; --json lists them all.
    </p>

    <div v-if="place" ref="workbench" class="workbench">
      <div class="stack">
        <SourceHeat
          v-for="file in files"
          :key="`${kernel.name} ${file}`"
          v-model="place"
          :kernel="kernel"
          :file="file"
          :text="sources.get(file) ?? new Map()"
          :findings="findings"
        />
        <p class="aside">
          A bar is the line's total over all launches: <span class="needed">■</span> needed,
          <span class="wasted">■</span> wasted. The figure is an average. Choose a line to see more.
        </p>
        <FindingCard
          v-for="(note, i) in kernel.notes"
          :key="i"
          :finding="note"
          :sources="sources"
          :can-open="() => true"
          @open="place = $event"
        />
      </div>
      <LineDetails :kernel="kernel" :place="place" />
    </div>
    <p v-else class="card">
      {{
        report.fast
          ? "--fast counts nothing. Run without it to see each line's work."
          : "This kernel has no counts on lines of your own."
      }}
    </p>

    <EstimateCard v-if="!report.fast" :estimate="kernel.estimate" />
    <slot :kernel="kernel" />
  </div>
</template>

<style scoped>
.explorer {
  container-type: inline-size;
}
nav {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  max-height: 16rem;
  overflow: auto;
}
nav button {
  display: grid;
  grid-template-columns: minmax(0, auto) auto;
  gap: 0 0.75rem;
  max-width: min(100%, 26rem);
  padding: 0.4rem 0.8rem;
  outline-offset: -2px;
}
nav button[aria-pressed="true"] {
  border-color: var(--accent-mark);
  background: var(--accent-wash);
}
nav code {
  overflow: hidden;
  font-weight: 700;
  text-overflow: ellipsis;
  white-space: nowrap;
}
nav .aside {
  grid-area: 2 / span 2;
}
.notes {
  justify-self: end;
  color: var(--warm);
  font-size: 0.86rem;
}
.needed {
  color: var(--accent-mark);
}
.wasted {
  color: var(--warm-mark);
}
.workbench {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1rem;
}
@container (min-width: 1030px) {
  .workbench > aside {
    position: sticky;
    top: 0.5rem;
    align-self: start;
    max-height: calc(100vh - 1rem);
    overflow: auto;
  }
  .workbench {
    grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
  }
}
</style>
