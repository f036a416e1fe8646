<script setup lang="ts">
import { computed, nextTick, onMounted, reactive, useTemplateRef, watch } from "vue";
import SolvedMark from "../../../practice/SolvedMark.vue";
import { exercises, hrefOf, sections, tracks, usePlace } from "../navigation";
import MainLinks from "./MainLinks.vue";

const { route, inGlossary, inExercises, isHere, track, section } = usePlace();
const groups = computed(() =>
  inGlossary.value ? sections : inExercises.value ? [exercises] : tracks,
);

// A folded group's links are left out of the page, or each entry would list every other.
const unfolded = reactive(new Set<string | undefined>());
function unfoldOwnGroup() {
  unfolded.clear();
  unfolded.add((track.value ?? section.value ?? groups.value[0])?.title);
}
function noteToggle(title: string, { target }: Event) {
  if ((target as HTMLDetailsElement).open) unfolded.add(title);
  else unfolded.delete(title);
}

const menu = useTemplateRef("menu");
async function scrollToOwnLink() {
  await nextTick();
  const link = menu.value?.querySelector<HTMLElement>("li [aria-current]");
  if (!menu.value || !link) return;
  const { scrollTop, clientHeight } = menu.value;
  const inView =
    link.offsetTop > scrollTop && link.offsetTop + link.offsetHeight < scrollTop + clientHeight;
  if (!inView) menu.value.scrollTop = link.offsetTop - clientHeight / 2;
}

watch(route, unfoldOwnGroup, { immediate: true });
watch(route, scrollToOwnLink);
onMounted(scrollToOwnLink);
</script>

<template>
  <nav ref="menu" :aria-label="inGlossary ? 'Glossary' : 'Course'">
    <div class="main-links"><MainLinks /></div>
    <details
      v-for="group in groups"
      :key="group.title"
      :open="unfolded.has(group.title)"
      @toggle="noteToggle(group.title, $event)"
    >
      <summary class="eyebrow">{{ group.title }}</summary>
      <ul v-if="unfolded.has(group.title)">
        <li v-for="(page, i) in group.pages" :key="page.route">
          <a :href="hrefOf(page.route)" :aria-current="isHere(page) ? 'page' : undefined">
            <span v-if="page.label" class="number">{{ i + 1 }}</span>
            {{ page.title }}
            <SolvedMark v-if="inExercises" :route="page.route" />
          </a>
        </li>
      </ul>
    </details>
  </nav>
</template>

<style scoped>
.main-links {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.5rem;
  margin-bottom: 1rem;
  border-bottom: 1px solid var(--line);
}
summary {
  padding-bottom: 0.6rem;
  color: var(--muted);
  cursor: pointer;
}
ul {
  margin-bottom: 1.5rem;
}
li a {
  display: flex;
  gap: 0.4rem;
  padding: 0.35rem 0 0.35rem 0.6rem;
  border-left: 2px solid var(--line);
  font-size: 0.92rem;
  line-height: 1.35;
}
.number {
  flex: 0 0 1.1rem;
  color: var(--muted);
  font-variant-numeric: tabular-nums;
}
li a:hover {
  color: var(--accent);
}
li a[aria-current] {
  border-color: var(--accent);
  color: var(--accent);
  font-weight: 600;
}
@media (min-width: 900px) {
  .main-links {
    display: none;
  }
}
</style>
