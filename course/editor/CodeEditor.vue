<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef, watch } from "vue";
import { createEditor } from "./codemirror";
import type { Mark } from "./model";

const props = defineProps<{
  label: string;
  marks: Mark[];
  /** What Ctrl+Enter does, if not "runs". */
  action?: string;
  /** Each new object moves the cursor there. */
  cursor?: { line: number };
}>();
const text = defineModel<string>({ required: true });
const emit = defineEmits<{ run: [] }>();

const parent = useTemplateRef<HTMLElement>("parent");
let editor: ReturnType<typeof createEditor> | undefined;

function showMarks() {
  editor?.setMarks(props.marks);
  const firstError = props.marks.find(({ severity }) => severity === "error");
  if (firstError) requestAnimationFrame(() => editor?.reveal(firstError.line));
}
const moveCursor = () => props.cursor && editor?.goTo(props.cursor.line);

onMounted(() => {
  if (!parent.value) return;
  editor = createEditor({
    parent: parent.value,
    text: text.value,
    label: props.label,
    onChange: (changed) => (text.value = changed),
    onRun: () => emit("run"),
  });
  showMarks();
  moveCursor();
});
onUnmounted(() => editor?.destroy());
watch(text, (changed) => editor?.setText(changed));
watch(() => props.marks, showMarks);
watch(() => props.cursor, moveCursor);
</script>

<template>
  <div class="vp-raw editor">
    <div ref="parent" />
    <p>Ctrl+Enter {{ action ?? "runs" }}. Esc and then Tab leaves the editor.</p>
  </div>
</template>

<style scoped>
.editor {
  border-left: 3px solid var(--line-strong);
}
.editor:focus-within {
  border-color: var(--accent-mark);
}
p {
  padding: 0 1rem 0.3rem;
  color: var(--muted);
  font-size: 0.76rem;
  text-align: right;
}
@media (hover: none) {
  p {
    display: none;
  }
}
</style>
