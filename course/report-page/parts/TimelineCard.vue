<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from "vue";
import { useWidth } from "../../diagrams/common/width";
import type { Timeline } from "../data";
import * as model from "../timeline";
import TimelineRow from "./TimelineRow.vue";

const { timeline } = defineProps<{ timeline: Timeline }>();

const nameWidth = 72;
const tickGap = 72;
const mostZoom = 4096;
const kinds = {
  kernel: "Kernel",
  copy: "Copy or memset",
  "host-function": "Host function",
  call: "Host in a call",
  wait: "Host waiting",
};

const rows = computed(() => model.rowsOf(timeline.spans));
const end = computed(() => model.endOf(timeline.spans));
const legend = computed(() => {
  const present = new Set(timeline.spans.map(({ kind }) => (kind === "fill" ? "copy" : kind)));
  return Object.entries(kinds).filter(([kind]) => present.has(kind as keyof typeof kinds));
});

const scroller = useTemplateRef<HTMLElement>("scroller");
const width = useWidth(scroller);
const zoom = ref(1);
const scrolled = ref(0);
const viewWidth = computed(() => Math.max(1, width.value - nameWidth - 1));
const pixelsPerMs = computed(() => (viewWidth.value * zoom.value) / end.value);
const ticks = computed(() => {
  const timeAt = (pixels: number) => pixels / pixelsPerMs.value;
  const last = Math.min(scrolled.value + viewWidth.value, viewWidth.value * zoom.value - 50);
  return model.ticksBetween(timeAt(scrolled.value), timeAt(last), timeAt(tickGap));
});

const chosen = shallowRef<model.Bar>();
watch(
  rows,
  (all) => {
    const bars = all.flatMap((row) => row.bars);
    const firstKernel = timeline.spans.find(({ kind }) => kind === "kernel");
    chosen.value = bars.find(({ span }) => span === firstKernel) ?? bars.at(-1);
    zoom.value = 1;
  },
  { immediate: true },
);

async function reveal(centred: boolean) {
  await nextTick();
  const [view, bar] = [scroller.value, scroller.value?.querySelector(".chosen")];
  if (!view || !bar || !chosen.value) return;
  const middle = model.middleOf(chosen.value.span) * pixelsPerMs.value;
  if (centred || middle < view.scrollLeft || middle > view.scrollLeft + viewWidth.value) {
    view.scrollLeft = middle - viewWidth.value / 2;
  }
  const top = bar.getBoundingClientRect().top - view.getBoundingClientRect().top;
  if (top < 30 || top > view.clientHeight - 30) view.scrollTop += top - view.clientHeight / 2;
}

function zoomBy(factor: number): boolean {
  zoom.value = Math.min(mostZoom, Math.max(1, zoom.value * factor));
  void reveal(true);
  return true;
}

function move(key: string): boolean {
  const next = chosen.value && model.moved(rows.value, chosen.value, key);
  if (!next) return false;
  chosen.value = next;
  void reveal(false);
  return true;
}

function onKey(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const factor = { "+": 2, "=": 2, "-": 0.5 }[event.key];
  if (factor ? zoomBy(factor) : move(event.key)) event.preventDefault();
}
</script>

<template>
  <div class="card stack timeline">
    <p>{{ model.summaryOf(timeline.spans) }}</p>
    <ul class="legend aside">
      <li v-for="[kind, name] in legend" :key="kind"><i :class="['swatch', kind]" />{{ name }}</li>
    </ul>
    <div
      ref="scroller"
      class="scroller"
      role="application"
      aria-label="Estimated timeline. Arrow keys choose a bar, and plus and minus zoom."
      tabindex="0"
      :style="{ '--name-width': `${nameWidth}px` }"
      @keydown="onKey"
      @scroll="scrolled = scroller?.scrollLeft ?? 0"
    >
      <div :style="{ width: `${nameWidth + viewWidth * zoom}px` }">
        <div class="axis" aria-hidden="true">
          <span
            v-for="[time, label] in ticks"
            :key="label"
            :style="{ left: `${nameWidth + time * pixelsPerMs}px` }"
            >{{ label }}</span
          >
        </div>
        <TimelineRow
          v-for="(row, i) in rows"
          :key="row.name"
          :row="row"
          :pixels-per-ms="pixelsPerMs"
          :chosen="chosen?.row === i ? chosen : undefined"
          @choose="chosen = $event"
        />
      </div>
    </div>
    <div class="controls">
      <button type="button" @click="move('ArrowLeft')">Previous</button>
      <button type="button" @click="move('ArrowRight')">Next</button>
      <button type="button" @click="zoomBy(2)">Zoom in</button>
      <button type="button" @click="zoomBy(0.5)">Zoom out</button>
    </div>
    <p class="about" aria-live="polite">{{ chosen && model.describe(chosen.span) }}</p>
    <p class="aside">
      <template v-if="timeline.cut_short">
        The run goes on: only its first calls, and the work that they queue, are drawn.
      </template>
      These times are estimates for an H100, and no measurement. Your own host code, allocations and
      warming up take no time here. Choose a bar by a tap, or with the arrow keys.
    </p>
  </div>
</template>

<style scoped>
.timeline :deep(.kernel) {
  background: var(--accent-mark);
}
.timeline :deep(:is(.copy, .fill)) {
  background: var(--warm-mark);
}
.timeline :deep(.host-function) {
  background: var(--warm-wash);
  color: var(--ink);
}
.timeline :deep(.call) {
  background: var(--cool-mark);
}
.timeline :deep(.wait) {
  background: var(--cool-wash);
  color: var(--ink);
}
.legend,
.controls {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem 1rem;
  margin: 0;
  padding: 0;
  list-style: none;
}
.legend li {
  margin: 0;
}
.swatch {
  display: inline-block;
  width: 0.8em;
  height: 0.8em;
  margin-right: 0.4em;
  border-radius: 2px;
}
.scroller {
  max-height: 26rem;
  overflow: auto;
  isolation: isolate;
  font-size: 0.75rem;
}
.axis {
  position: sticky;
  top: 0;
  z-index: 3;
  height: 1.4rem;
  background: var(--surface);
  color: var(--muted);
}
.axis span {
  position: absolute;
  bottom: 0;
  padding-left: 3px;
  border-left: 1px solid var(--line-strong);
  line-height: 1.3rem;
  white-space: nowrap;
}
.controls {
  gap: 0.4rem;
}
.controls button {
  padding: 0.4rem 0.55rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  font-size: 0.86rem;
}
.about {
  min-height: 3em;
}
</style>
