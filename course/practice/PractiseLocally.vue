<script setup lang="ts">
import { onMounted, ref } from "vue";
import { hrefOf } from "../.vitepress/theme/navigation";
import { status } from "../editor/server";

// Until it is mounted this must agree with the HTML that was built.
const mounted = ref(false);
onMounted(() => (mounted.value = true));
</script>

<template>
  <p v-if="mounted && status?.access === 'denied'">
    To edit and grade here, open the address that <code>warpwise learn</code> printed.
  </p>
  <p v-else>
    This copy of the course grades nothing. Once you have
    <a :href="hrefOf('/gpu/setting-up')">set up</a>, <code>make learn</code> opens these same pages
    with an editor and a Grade button, and keeps your progress.
  </p>
</template>
