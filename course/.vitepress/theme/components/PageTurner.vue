<script setup lang="ts">
import { computed } from "vue";
import type { Link } from "../../content/catalog";
import { hrefOf, usePlace } from "../navigation";

const { pages } = defineProps<{ pages: Link[] }>();
const { isHere } = usePlace();
const neighbours = computed(() => {
  const index = pages.findIndex(isHere);
  return { Previous: pages[index - 1], Next: pages[index + 1] };
});
</script>

<template>
  <nav aria-label="Previous and next">
    <template v-for="(page, direction) in neighbours" :key="direction">
      <a
        v-if="page"
        class="card"
        :class="{ next: direction === 'Next' }"
        :href="hrefOf(page.route)"
      >
        <span class="eyebrow">{{ direction }}</span>
        {{ page.title }}
      </a>
    </template>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.75rem;
  margin-top: 2.5rem;
  font-weight: 600;
}
span {
  display: block;
}
.next {
  grid-column: 2;
  text-align: right;
}
</style>
