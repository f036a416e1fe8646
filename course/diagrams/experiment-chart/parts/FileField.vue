<script setup lang="ts">
// Takes the reader's file. One that is refused leaves the last good one in the chart.
import { ref } from "vue";
import { plural } from "../../common/format";
import StatusBox from "../../common/StatusBox.vue";
import { comparableWith, distinct, largestFileBytes } from "../model";
import { type Reading, readExperiment } from "../readings";

const { recorded, secondHost, hasLines } = defineProps<{
  recorded: Reading[];
  secondHost: Reading[];
  hasLines: boolean;
}>();
const readings = defineModel<Reading[]>({ required: true });
const origin = ref("");
const refusal = ref("");

/** Unlike File.text, this also knows UTF-16 by its byte order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("The browser could not read it."));
    reader.readAsText(file);
  });
}

function show(name: string, rows: Reading[], leftOut = 0): void {
  const cards = distinct(rows.map((row) => row.gpu)).join(", ");
  const others = leftOut > 0 ? ` Left out: ${plural(leftOut, "row")} of other measurements.` : "";
  origin.value = `${name}: ${plural(rows.length, "reading")} on ${cards}.${others}`;
  refusal.value = "";
  readings.value = rows;
}

async function take(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  if (!file) return;
  try {
    if (file.size > largestFileBytes) throw new Error("It is over 1 MiB, which no result is.");
    const all = readExperiment(await textOf(file));
    const rows = comparableWith(recorded, all);
    show(file.name, rows, all.length - rows.length);
  } catch (error) {
    refusal.value = `${file.name} cannot be drawn. ${(error as Error).message}`;
  }
  input.value = ""; // so that the same file can be chosen again, once it is mended
}
</script>

<template>
  <div class="file-field">
    <label class="chooser">
      Add your own file
      <input type="file" @change="take" />
    </label>
    <button v-if="readings.length > 0" type="button" @click="show('', [])">Remove the file</button>
    <button
      v-else-if="secondHost.length > 0"
      type="button"
      @click="show('The second host', secondHost)"
    >
      Add the second host
    </button>
    <span class="note">Your file stays in this browser.</span>
  </div>
  <StatusBox v-if="readings.length > 0" class="message">
    {{ origin }} They are the {{ hasLines ? "dashed lines, with hollow marks" : "orange bars" }}.
  </StatusBox>
  <StatusBox v-if="refusal" class="message" role="alert" refused>{{ refusal }}</StatusBox>
</template>

<style scoped>
.file-field {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 0.75rem;
  align-items: center;
}
.chooser {
  position: relative;
  padding: 0 0.6rem;
  border: 1px solid var(--line-strong);
  border-radius: 6px;
  background: var(--paper);
  font-size: 1rem;
  line-height: calc(2.5rem - 2px);
}
.chooser:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  opacity: 0;
  cursor: pointer;
}
.note {
  color: var(--muted);
  font-size: 0.82rem;
}
.message {
  overflow-wrap: anywhere;
}
</style>
