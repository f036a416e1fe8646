<script setup lang="ts">
import { plural } from "../../../diagrams/common/format";
import { slugOf } from "../../content/names";
import { tracks as outline } from "../../content/outline";
import { exercises, hrefOf, sections, tracks } from "../navigation";

const parts = [
  ...outline.map(({ title, unit, summary }, i) => ({
    title,
    summary,
    size: plural(tracks[i]?.pages.length ?? 0, unit.toLowerCase()),
    href: `${hrefOf("/contents")}#${slugOf(title)}`,
  })),
  {
    title: "Exercises",
    summary: "Write a kernel, find a bug or make it cheap, and have it graded without a card.",
    size: plural(exercises.pages.length, "exercise"),
    href: hrefOf("/exercises/"),
  },
  {
    title: "Glossary",
    summary: "A page for each word of the trade: what it means, how it works and why it matters.",
    size: plural(sections.flatMap((section) => section.pages).length, "term"),
    href: hrefOf("/glossary/"),
  },
];
</script>

<template>
  <div class="course-map">
    <a v-for="part in parts" :key="part.title" class="card" :href="part.href">
      <span class="eyebrow">{{ part.size }}</span>
      <strong>{{ part.title }}</strong>
      {{ part.summary }}
    </a>
  </div>
</template>

<style scoped>
.course-map {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
  gap: 0.75rem;
  margin: 1.5rem 0;
  font-size: 0.92rem;
  line-height: 1.5;
}
strong {
  display: block;
  font-size: 1.1rem;
}
</style>
