<script setup lang="ts">
// The editor on the learner's own file, with Grade and Reset.
import { computed, onUnmounted, shallowRef, useTemplateRef, watch } from "vue";
import CodePanel from "../.vitepress/theme/components/CodePanel.vue";
import { exercises, hrefOf, usePlace } from "../.vitepress/theme/navigation";
import CodeEditor from "../editor/CodeEditor.vue";
import { plainOptions } from "../editor/drafts";
import { jobOf, type Mark, marksOf } from "../editor/model";
import { type Run, startRun } from "../editor/run";
import ExerciseVerdict from "./ExerciseVerdict.vue";
import { useLearnersFile } from "./file";
import PracticeNotices from "./PracticeNotices.vue";
import { isSolved, keepAsking, refreshOverview } from "./server";

const { name } = defineProps<{ name: string }>();
const emit = defineEmits<{ hints: [count: number] }>();

const { file, isSaved, save, reset, undoReset, settle } = useLearnersFile(name);
keepAsking(refreshOverview);
watch(
  () => file.state?.hints,
  (count = 0) => emit("hints", count),
);

const run = shallowRef<Run>();
const marks = shallowRef<Mark[]>([]);
const cursor = shallowRef<{ line: number }>();
const grading = computed(() => run.value !== undefined && !run.value.end);
const result = useTemplateRef<HTMLElement>("result");

function grade() {
  if (grading.value) return;
  void save();
  marks.value = [];
  run.value = startRun({ ...jobOf("exercise", file.text, plainOptions, false), exercise: name });
}

function startAgain() {
  run.value?.abandon();
  run.value = undefined;
  marks.value = [];
  void reset();
}

function showVerdict() {
  const verdict = run.value?.verdict;
  // The lines of a text that has changed meanwhile may have moved.
  if (!verdict || run.value?.job.source !== file.text) return;
  marks.value = marksOf({ ...verdict, title: verdict.file, kernels: [] });
  result.value?.scrollIntoView({ block: "nearest" });
  void refreshOverview();
}
watch(() => run.value?.verdict, showVerdict, { flush: "post" });
onUnmounted(() => run.value?.abandon());

const { route, isHere } = usePlace();
const next = computed(() => {
  const { pages } = exercises;
  const onwards = [...pages.slice(pages.findIndex(isHere)), ...pages];
  return isSolved(route.value) ? onwards.find((page) => !isSolved(page.route)) : undefined;
});
const saving = computed(() => {
  if (file.error || file.rival) return isSaved() ? "" : "Not saved.";
  return isSaved() ? "Saved." : "Saving…";
});
</script>

<template>
  <CodePanel
    :title="file.state?.file ?? `${name}.cu`"
    @keydown.ctrl.s.prevent="save"
    @keydown.meta.s.prevent="save"
  >
    <slot v-if="!file.state" />
    <template v-else>
      <CodeEditor
        v-model="file.text"
        action="grades"
        :label="`The text of ${name}.cu`"
        :marks="marks"
        :cursor="cursor"
        @run="grade"
      />
      <div v-if="file.rival" class="bar rival" role="alert">
        <span>
          The file was changed elsewhere while you typed here. Which text shall stay? The other is
          kept as a copy.
        </span>
        <button class="button" @click="settle('page')">This page's</button>
        <button class="button" @click="settle('file')">The file's</button>
      </div>
      <div class="bar" role="group" :aria-label="`Grade ${name}.cu`">
        <button class="button primary" :aria-disabled="grading" @click="grade">Grade</button>
        <button v-if="grading" class="button" @click="run?.stop">Stop</button>
        <button class="button" @click="file.beforeReset === undefined ? startAgain() : undoReset()">
          {{ file.beforeReset === undefined ? "Reset" : "Undo reset" }}
        </button>
        <a v-if="next" class="button" :href="hrefOf(next.route)">Next exercise</a>
        <span class="remark">{{ saving }}</span>
        <span v-if="file.state.newer_starter" class="remark">
          This exercise has a newer starter. Reset takes it, and keeps a copy of your file.
        </span>
      </div>
    </template>
  </CodePanel>
  <PracticeNotices :problem="file.error" />
  <div ref="result" class="result">
    <ExerciseVerdict
      :run="run"
      :outdated="!!run?.end && run.job.source !== file.text"
      @open="cursor = { line: $event }"
    />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  align-items: center;
  padding: 0.5rem clamp(0.6rem, 2vw, 1rem);
  border-top: 1px solid var(--line);
  background: var(--paper);
  font-size: 0.9rem;
}
.vp-doc .bar .button {
  padding-block: 0.35rem;
  font-size: inherit;
  line-height: 1.6;
}
.rival {
  background: var(--warm-wash);
}
[aria-disabled="true"] {
  opacity: 0.5;
  cursor: progress;
}
.remark {
  color: var(--muted);
  font-size: 0.84rem;
}
.result {
  scroll-margin-block: 14rem 1rem;
}
</style>
