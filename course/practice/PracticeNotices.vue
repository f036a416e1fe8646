<script setup lang="ts">
import { onUnmounted } from "vue";
import { notices, trouble } from "./server";

const props = defineProps<{ problem?: string }>();
onUnmounted(() => notices.splice(0));
</script>

<template>
  <div role="status">
    <p
      v-for="text in new Set([props.problem, trouble].filter(Boolean))"
      :key="text"
      class="problem"
    >
      {{ text?.replaceAll("`", "") }}
    </p>
    <p v-for="(notice, i) in notices" :key="i">
      {{ notice.replaceAll("`", "") }} <button @click="notices.splice(i, 1)">Dismiss</button>
    </p>
  </div>
</template>

<style scoped>
p {
  margin: 0.6rem 0;
  padding: 0.5rem 0.9rem;
  border-radius: var(--radius);
  background: var(--warm-wash);
  font-size: 0.92rem;
  overflow-wrap: anywhere;
}
.problem {
  background: var(--danger-wash);
}
button {
  color: var(--accent);
  font: inherit;
  text-decoration: underline;
}
</style>
