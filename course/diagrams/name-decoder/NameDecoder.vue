<script setup lang="ts">
import { computed, ref } from "vue";
import type { Gpu } from "../../data/hardware";
import DiagramFrame from "../common/DiagramFrame.vue";
import { decode, familyOf } from "./model";

const examples = ["Tesla T4", "A100-SXM4-40GB", "AD102", "Ampere", "sm_90a"];
const kinds = {
  architecture: "an architecture",
  chip: "a chip",
  product: "a product",
  target: "a target for the compiler",
};

const name = ref("GeForce RTX 4090");
const reading = computed(() => decode(name.value));

const isNamed = (kind: keyof typeof kinds, members: Gpu[]) =>
  reading.value?.kind === kind && members.some((gpu) => reading.value?.gpus.includes(gpu));
</script>

<template>
  <DiagramFrame title="What a name says">
    <template #controls>
      <label>
        <span>Name</span>
        <input v-model="name" type="text" maxlength="40" autocomplete="off" spellcheck="false" />
      </label>
      <div class="examples" role="group" aria-label="Examples">
        <button v-for="example in examples" :key="example" @click="name = example">
          {{ example }}
        </button>
      </div>
    </template>

    <div class="reading" role="status">
      <template v-if="reading">
        <p>
          This names <strong>{{ kinds[reading.kind] }}</strong>.
        </p>
        <div class="pieces">
          <p v-for="(piece, place) in reading.pieces" :key="place">
            <span class="text">{{ piece.text }}</span> {{ piece.meaning }}
          </p>
        </div>
      </template>
      <p v-else>
        That fits none of the patterns known here: GeForce GTX and RTX cards, data-centre products,
        chips, architectures and compiler targets. Try one of the examples.
      </p>
    </div>

    <template v-if="reading?.architecture">
      <div class="family">
        <span class="key">Chip</span>
        <span class="key">Products</span>
        <span class="key">Compute capability</span>
        <span class="node root" :class="{ named: reading.kind === 'architecture' }">
          {{ reading.architecture }}
        </span>
        <template v-for="{ chip, products } in familyOf(reading.architecture)" :key="chip">
          <span class="node" :class="{ named: isNamed('chip', products) }">{{ chip }}</span>
          <span class="products">
            <span
              v-for="gpu in products"
              :key="gpu.name"
              class="node"
              :class="{ named: isNamed('product', [gpu]) }"
            >
              {{ gpu.name }}
            </span>
          </span>
          <span class="node" :class="{ named: isNamed('target', products) }">
            {{ products[0]?.computeCapability }}
          </span>
        </template>
      </div>
      <p class="key">
        Only the family's members in this course's table are drawn<template
          v-if="reading.gpus.length === 0"
          >, and this is not one of them</template
        >.
      </p>
    </template>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
label,
.reading {
  display: grid;
  gap: 0.2rem;
}
input {
  width: 15rem;
  height: 2.5rem;
  padding: 0 0.6rem;
  border: 1px solid var(--line-strong);
  border-radius: 6px;
  background: var(--paper);
  font: inherit;
  font-size: 1rem;
}
.examples,
.pieces {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}
.pieces {
  gap: 0.6rem;
}
.pieces p {
  flex: 1 1 7rem;
  font-size: 0.85rem;
}
.text {
  display: block;
  margin-bottom: 0.2rem;
  border-bottom: 3px solid var(--warm-mark);
  font: 1.35rem / 1.6 var(--vp-font-family-mono);
}
.family {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.3rem;
  text-align: center;
}
.products {
  display: grid;
  gap: 0.3rem;
}
.node {
  display: grid;
  place-items: center;
  padding: 0.3rem;
  border: 1px solid var(--accent-mark);
  border-radius: 6px;
  background: var(--accent-wash);
}
.root {
  grid-area: 1 / 1 / auto / -1;
}
.named {
  border-color: var(--warm-mark);
  background: var(--warm-mark);
  color: var(--on-mark);
  font-weight: 600;
}
.key {
  align-self: end;
}
</style>
