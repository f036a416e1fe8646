<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from "vue";
import { plotKey } from "../plot";

const { index } = defineProps<{ label: string; index: number }>();
const on = defineModel<boolean>({ required: true });

const key = useTemplateRef<HTMLElement>("key");
watchPostEffect(() => key.value?.replaceChildren(plotKey(index)));
</script>

<template>
  <label>
    <input v-model="on" type="checkbox" />
    <span ref="key" aria-hidden="true" />
    {{ label }}
  </label>
</template>

<style scoped>
label {
  cursor: pointer;
}
span {
  display: inline-block;
  width: 18px;
  height: 18px;
  vertical-align: -0.25em;
}
</style>
