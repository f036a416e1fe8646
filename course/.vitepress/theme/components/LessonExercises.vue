<script setup lang="ts">
import { hrefOf, useReferences } from "../navigation";

const references = useReferences();
</script>

<template>
  <section v-if="references.exercises.length > 0" aria-labelledby="practise-it">
    <h2 id="practise-it">Practise it</h2>
    <a
      v-for="each in references.exercises"
      :key="each.route"
      class="card"
      :href="hrefOf(each.route)"
    >
      <span class="eyebrow">{{ each.kind }}</span>
      {{ each.title }}
    </a>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: 0.75rem;
  margin-top: 3rem;
  font-weight: 600;
}
h2 {
  grid-column: 1 / -1;
  font-size: 1.5rem;
  font-weight: 600;
  line-height: 2rem;
}
span {
  display: block;
}
</style>
