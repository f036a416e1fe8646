<script setup lang="ts">
import { computed } from "vue";
import { data as exercises } from "../.vitepress/content/exercises.data";
import { hrefOf } from "../.vitepress/theme/navigation";
import PracticeNotices from "./PracticeNotices.vue";
import PractiseLocally from "./PractiseLocally.vue";
import { isSolved, keepAsking, overview, refreshOverview } from "./server";
import SolvedMark from "./SolvedMark.vue";

keepAsking(refreshOverview);
const solved = computed(() => exercises.filter(({ route }) => isSolved(route)).length);

// As in the terminal: the one last worked on, or the first unsolved one after it.
const next = computed(() => {
  const current = exercises.findIndex(({ name }) => name === overview.value?.current);
  return [...exercises.slice(Math.max(current, 0)), ...exercises].find(
    ({ route }) => !isSolved(route),
  );
});
</script>

<template>
  <div v-if="overview" class="box summary">
    <label>
      <strong>{{ solved }} of {{ exercises.length }} solved</strong>
      <progress :value="solved" :max="exercises.length" />
    </label>
    <a v-if="next" class="button primary" :href="hrefOf(next.route)">
      {{ overview.current ? "Go on" : "Begin" }}: {{ next.title }}
    </a>
    <p>
      Your files are in <code>{{ overview.folder }}</code>
    </p>
  </div>
  <PractiseLocally v-else />
  <PracticeNotices />
  <ol>
    <li v-for="(each, i) in exercises" :key="each.name">
      <span class="number">{{ i + 1 }}</span>
      <span class="title">
        <a :href="hrefOf(each.route)">{{ each.title }}</a> <SolvedMark :route="each.route" />
      </span>
      <span class="kind">{{ each.kind }}</span>
      <a class="lesson" :href="hrefOf(each.lesson.route)">{{ each.lesson.title }}</a>
    </li>
  </ol>
</template>

<style scoped>
.summary {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1.5rem;
  align-items: center;
}
label {
  flex: 1 1 14rem;
}
progress {
  display: block;
  width: 100%;
  accent-color: var(--accent-mark);
}
.summary p {
  flex-basis: 100%;
  color: var(--muted);
  font-size: 0.88rem;
  overflow-wrap: anywhere;
}
.vp-doc > div > ol {
  max-width: none;
  padding: 0;
}
.vp-doc ol > li {
  display: grid;
  grid-template-columns: 1.6rem minmax(0, 1fr) 8rem minmax(0, 0.9fr);
  gap: 0 0.75rem;
  align-items: baseline;
  margin: 0;
  padding: 0.5rem 0;
  border-top: 1px solid var(--line);
}
.title {
  font-weight: 600;
}
li :is(.number, .kind, .lesson) {
  color: var(--muted);
  font-size: 0.88rem;
}
@media (max-width: 699px) {
  .vp-doc ol > li {
    grid-template-columns: 1.6rem 6.5rem minmax(0, 1fr);
  }
  .title {
    grid-column: 2 / -1;
  }
  .kind {
    grid-column: 2;
  }
}
</style>
