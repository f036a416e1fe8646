<script setup lang="ts">
import { type Bar, describe, labelOf, nearest, type Row } from "../timeline";

const { row, pixelsPerMs } = defineProps<{ row: Row; pixelsPerMs: number; chosen?: Bar }>();
const emit = defineEmits<{ choose: [bar: Bar] }>();

const levelHeight = 32;
const narrowestLabelled = 40;

const widthOf = ({ span }: Bar) => (span.end_ms - span.start_ms) * pixelsPerMs;

// A bar may be far thinner than a finger, so a tap anywhere chooses the nearest.
function chooseAt(event: MouseEvent) {
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  const level = Math.floor((event.clientY - top) / levelHeight);
  const bars = row.bars.filter((bar) => bar.level === level);
  const bar = nearest(bars, (event.clientX - left) / pixelsPerMs);
  if (bar) emit("choose", bar);
}
</script>

<template>
  <div class="row">
    <div class="name">{{ row.name }}</div>
    <div class="track" :style="{ height: `${row.levels * levelHeight}px` }" @click="chooseAt">
      <div
        v-for="(bar, i) in row.bars"
        :key="i"
        :class="['bar', bar.span.kind, { chosen: bar === chosen }]"
        :style="{
          left: `${bar.span.start_ms * pixelsPerMs}px`,
          top: `${bar.level * levelHeight + 4}px`,
          width: `${Math.max(1, widthOf(bar) - 1)}px`,
        }"
        :title="describe(bar.span)"
      >
        {{ widthOf(bar) >= narrowestLabelled ? labelOf(bar.span) : "" }}
      </div>
    </div>
  </div>
</template>

<style scoped>
.row {
  display: grid;
  grid-template-columns: var(--name-width) minmax(0, 1fr);
  border-top: 1px solid var(--line);
}
.name {
  position: sticky;
  left: 0;
  z-index: 2;
  display: grid;
  align-items: center;
  padding-left: 3px;
  background: var(--surface);
  color: var(--muted);
  line-height: 1.15;
}
.track {
  position: relative;
  cursor: pointer;
}
.bar {
  position: absolute;
  height: 24px;
  overflow: hidden;
  border-radius: 2px;
  color: var(--on-mark);
  line-height: 24px;
  text-indent: 4px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chosen {
  z-index: 1;
  outline: 2px solid var(--ink);
}
</style>
