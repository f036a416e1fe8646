<script setup lang="ts">
import { hrefOf, usePlace } from "../navigation";

const { isHere } = usePlace();
const links = [
  { title: "Contents", route: "/contents" },
  { title: "Exercises", route: "/exercises/" },
  { title: "Class plan", route: "/class" },
  { title: "Reading", route: "/reading" },
  { title: "Glossary", route: "/glossary/" },
  { title: "Playground", route: "/playground" },
];
</script>

<template>
  <a
    v-for="link in links"
    :key="link.route"
    :href="hrefOf(link.route)"
    :aria-current="isHere(link) ? 'page' : undefined"
  >
    {{ link.title }}
  </a>
</template>

<style scoped>
a {
  padding: 0.5rem 0;
  font-weight: 500;
}
a:hover,
a[aria-current] {
  color: var(--accent);
}
</style>
