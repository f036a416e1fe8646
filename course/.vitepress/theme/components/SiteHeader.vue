<script setup lang="ts">
import { useData, withBase } from "vitepress";
import { VPNavBarSearch } from "vitepress/theme-without-fonts";
import { hrefOf } from "../navigation";
import MainLinks from "./MainLinks.vue";

const menuOpen = defineModel<boolean>("menuOpen", { required: true });
const { isDark } = useData();
</script>

<template>
  <header>
    <div class="bar">
      <a class="brand" :href="hrefOf('/')">
        <img :src="withBase('/logo.svg')" alt="" width="24" height="24" />
        Warpwise
      </a>
      <nav class="links" aria-label="Main"><MainLinks /></nav>
      <VPNavBarSearch class="search" />
      <button class="icon" aria-label="Switch between light and dark" @click="isDark = !isDark">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="7.5" />
          <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
        </svg>
      </button>
      <button
        class="icon menu-button"
        aria-label="Menu"
        aria-controls="menu"
        :aria-expanded="menuOpen"
        @click="menuOpen = !menuOpen"
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path :d="menuOpen ? 'M4 4l12 12M16 4L4 16' : 'M2 5h16M2 10h16M2 15h16'" />
        </svg>
      </button>
    </div>
  </header>
</template>

<style scoped>
header {
  position: sticky;
  top: 0;
  z-index: 30;
  border-bottom: 1px solid var(--line);
  background: var(--paper);
}
.bar {
  display: flex;
  align-items: center;
  max-width: var(--page-width);
  height: calc(var(--vp-nav-height) - 1px);
  margin: 0 auto;
  padding: 0 var(--gutter);
}
.brand {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  margin-right: auto;
  font-size: 1.2rem;
  font-weight: 650;
  letter-spacing: -0.02em;
}
.links {
  display: flex;
  gap: clamp(1rem, 2vw, 1.75rem);
  font-size: 0.95rem;
}
.bar .search {
  flex-grow: 0;
  margin-right: 0.25rem;
}
/* The shortcut's keys are not in the button's name, so voice control could not find it by its text. */
.search :deep(.DocSearch-Button-Keys) {
  display: none;
}
.icon {
  width: 2.75rem;
  height: 2.75rem;
  padding: 0.75rem;
  border-radius: var(--radius);
  color: var(--muted);
}
.icon:hover {
  color: var(--accent);
}
svg {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.6;
  stroke-linecap: round;
}
@media (min-width: 900px) {
  .menu-button {
    display: none;
  }
}
@media (max-width: 899px) {
  .links {
    display: none;
  }
}
</style>
