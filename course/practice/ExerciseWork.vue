<script setup lang="ts">
// All of an exercise's page that lies below its statement.
import { withBase } from "vitepress";
import { computed, defineAsyncComponent, onMounted, ref } from "vue";
import CodePanel from "../.vitepress/theme/components/CodePanel.vue";
import { status } from "../editor/server";
import { recall, remember } from "../editor/storage";
import PractiseLocally from "./PractiseLocally.vue";
import { isSolved, request } from "./server";

const ExerciseDesk = defineAsyncComponent(() => import("./ExerciseDesk.vue"));

const { name, hintCount } = defineProps<{ name: string; hintCount: number }>();

// Until it is mounted this must agree with the HTML that was built.
const mounted = ref(false);
const served = computed(() => mounted.value && status.value?.access === "granted");
const hints = ref(0);
const showsSolution = ref(false);
const offersSolution = computed(
  () => hints.value >= hintCount || (served.value && isSolved(`/exercises/${name}`)),
);

const browserKey = `hints:${name}`;
const takeHints = (count: number) => (hints.value = Math.max(hints.value, count));
onMounted(() => {
  mounted.value = true;
  takeHints(Number(recall(browserKey)) || 0);
});

function showHint() {
  hints.value += 1;
  // The desk says so if the server has gone.
  if (served.value) request("POST", `/${name}/hints`, { hints: hints.value }).catch(() => null);
  else remember(browserKey, String(hints.value));
}
</script>

<template>
  <ExerciseDesk v-if="served" :name="name" @hints="takeHints"><slot name="starter" /></ExerciseDesk>
  <template v-else>
    <CodePanel :title="`${name}.cu`"><slot name="starter" /></CodePanel>
    <PractiseLocally />
    <p>
      In a terminal, <code>warpwise practice {{ name }}</code> grades each save. Or
      <a :href="withBase(`/exercises/${name}.cu`)" download>download the starter</a>, and run
      <code>warpwise grade {{ name }} {{ name }}.cu</code>.
    </p>
  </template>

  <div aria-live="polite">
    <div v-for="i in hintCount" :key="i" class="box" :hidden="i > hints">
      <p class="eyebrow">Hint {{ i }} of {{ hintCount }}</p>
      <slot :name="`hint${i}`" />
    </div>
  </div>
  <p class="help">
    <button v-if="hints < hintCount" class="button" @click="showHint">
      Show hint {{ hints + 1 }} of {{ hintCount }}
    </button>
    <button
      v-if="offersSolution"
      class="button"
      :aria-expanded="showsSolution"
      @click="showsSolution = !showsSolution"
    >
      {{ showsSolution ? "Hide" : "Show" }} the solution
    </button>
  </p>
  <section aria-label="Solution" :hidden="!showsSolution"><slot name="solution" /></section>
</template>

<style scoped>
.help {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem;
}
</style>
