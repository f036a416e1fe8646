<script setup lang="ts">
import { withBase } from "vitepress";
import { data as catalog } from "../../content/catalog.data";
import { slugOf } from "../../content/names";
import { hrefOf } from "../navigation";
</script>

<template>
  <section v-for="track in catalog.tracks" :key="track.title">
    <h2 :id="slugOf(track.title)">{{ track.title }}</h2>
    <p>{{ track.summary }}</p>
    <div v-for="page in track.articles" :key="page.route" class="article">
      <span class="eyebrow">{{ page.label }}</span>
      <div>
        <a class="title" :href="hrefOf(page.route)">{{ page.title }}</a>
        <div>{{ page.description }}</div>
        <div v-if="page.programs.length + page.ladders.length > 0" class="files">
          <span>Code</span>
          <a v-for="name in page.programs" :key="name" :href="`${hrefOf(page.route)}#${name}`">
            {{ name }}.cu
          </a>
          <a
            v-for="name in page.ladders"
            :key="name"
            :href="`${hrefOf(page.route)}#${name}-ladder`"
          >
            patterns/{{ name }}/
          </a>
        </div>
        <div v-if="page.experiment" class="files">
          <span>Code</span>
          <a :href="`${hrefOf(page.route)}#the-method`">experiments/{{ page.experiment }}/</a>
        </div>
        <div v-if="page.dataFiles.length > 0" class="files">
          <span>Data</span>
          <a v-for="path in page.dataFiles" :key="path" :href="withBase(`/${path}`)" download>
            {{ path.replace(/^(results|course\/data)\//, "") }}
          </a>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.article {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1rem;
  align-items: baseline;
  padding: 0.7rem 0;
  border-top: 1px solid var(--line);
}
.eyebrow {
  flex: 0 0 7.5rem;
  color: var(--muted);
}
.article > div {
  flex: 1 1 20rem;
}
.title {
  font-size: 1.15rem;
  font-weight: 600;
}
.files {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.25rem;
  font: 0.8rem / 2 var(--vp-font-family-mono);
}
.files span {
  font-family: var(--vp-font-family-base);
  font-weight: 600;
}
.files a {
  color: var(--muted);
}
</style>
