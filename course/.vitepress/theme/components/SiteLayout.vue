<script setup lang="ts">
import { Content, useData } from "vitepress";
import { computed, ref, watch } from "vue";
import { articles, exercises, hrefOf, usePlace } from "../navigation";
import LessonExercises from "./LessonExercises.vue";
import PageOutline from "./PageOutline.vue";
import PageSources from "./PageSources.vue";
import PageTurner from "./PageTurner.vue";
import SiteHeader from "./SiteHeader.vue";
import SiteSidebar from "./SiteSidebar.vue";
import TermFacts from "./TermFacts.vue";
import TermTooltip from "./TermTooltip.vue";

const { page, frontmatter } = useData();
const { route, track, article, section, exercise } = usePlace();
const isLanding = computed(() => frontmatter.value.landing === true);

const menuOpen = ref(false);
watch(route, () => (menuOpen.value = false));
</script>

<template>
  <div class="site" :class="{ landing: isLanding }" @keydown.esc="menuOpen = false">
    <a class="skip-link" href="#content">Skip to the page</a>
    <SiteHeader v-model:menu-open="menuOpen" />
    <div class="columns">
      <SiteSidebar id="menu" class="sidebar" :class="{ open: menuOpen }" />
      <main id="content" tabindex="-1">
        <div v-if="page.isNotFound" class="vp-doc">
          <h1>There is no such page</h1>
          <p>Try the search box, or the <a :href="hrefOf('/contents')">contents</a>.</p>
        </div>
        <template v-else>
          <p v-if="article" class="eyebrow">{{ track?.title }} · {{ article.label }}</p>
          <p v-if="section" class="eyebrow">Glossary · {{ section.title }}</p>
          <p v-if="exercise" class="eyebrow">{{ exercise.label }} · {{ frontmatter.kind }}</p>
          <Content class="vp-doc" :class="{ entry: section }" />
          <TermFacts v-if="section" />
          <LessonExercises />
          <PageSources />
          <PageTurner v-if="article || exercise" :pages="article ? articles : exercises.pages" />
        </template>
      </main>
      <PageOutline v-if="article" class="outline" />
    </div>
    <footer>Warpwise. The course is under CC BY 4.0, and its code under the MIT licence.</footer>
    <TermTooltip />
  </div>
</template>

<style scoped>
.site {
  display: flex;
  flex-direction: column;
  min-height: 100vh;
}
.skip-link {
  position: fixed;
  top: -4rem;
  z-index: 40;
  padding: 0.75rem 1rem;
  background: var(--surface);
}
.skip-link:focus {
  top: 0;
}
.columns {
  display: flex;
  flex: 1;
  gap: 2.25rem;
  align-items: flex-start;
  width: 100%;
  max-width: var(--page-width);
  margin: 0 auto;
  padding: 0 var(--gutter);
}
main {
  flex: 0 1 53rem;
  min-width: 0;
  padding: 2.5rem 0 4rem;
  outline: none;
}
.landing main {
  flex-basis: 62rem;
  margin: 0 auto;
}
.sidebar,
.outline {
  position: sticky;
  top: var(--vp-nav-height);
  flex: 0 0 11rem;
  max-height: calc(100vh - var(--vp-nav-height));
  padding: 2.5rem 0.25rem;
  overflow-y: auto;
}
.sidebar {
  flex-basis: 13.5rem;
}
.landing .sidebar:not(.open) {
  display: none;
}
footer {
  padding: 1.5rem var(--gutter);
  border-top: 1px solid var(--line);
  color: var(--muted);
  font-size: 0.85rem;
  text-align: center;
}
@media print {
  header,
  .skip-link,
  .sidebar,
  .outline {
    display: none;
  }
}
@media (max-width: 1279px) {
  .outline {
    display: none;
  }
}
@media (max-width: 899px) {
  main {
    margin: 0 auto;
    padding-top: 1.5rem;
  }
  .sidebar {
    display: none;
  }
  .sidebar.open {
    position: fixed;
    inset: var(--vp-nav-height) 0 0;
    z-index: 20;
    display: block;
    padding: 1rem var(--gutter);
    background: var(--paper);
    overscroll-behavior: contain;
  }
}
</style>
