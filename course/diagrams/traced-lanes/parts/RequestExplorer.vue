<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import DiagramFrame from "../../common/DiagramFrame.vue";
import SelectField from "../../common/SelectField.vue";
import SliderField from "../../common/SliderField.vue";
import { useWidth } from "../../common/width";
import { warpSize } from "../../common/lanes";
import {
  costName,
  describeLane,
  describeRequest,
  groupedBy,
  type TracedRequest,
  warpName,
  worstOf,
} from "../model";
import BankPicture from "./BankPicture.vue";
import SectorPicture from "./SectorPicture.vue";

const { requests, nameOf, first } = defineProps<{
  title: string;
  requests: TracedRequest[];
  /** What to call the access that a request belongs to. */
  nameOf: (request: TracedRequest) => string;
  first?: TracedRequest;
}>();

const chosen = shallowRef<TracedRequest>();
watch(
  () => requests,
  () => (chosen.value = first ?? requests[0]),
  { immediate: true },
);
const lane = ref(1);

/** A menu that picks a group out of `among`, and then the group's worst request. */
function useMenu(among: () => TracedRequest[], groupOf: (request: TracedRequest) => string) {
  const groups = computed(() => groupedBy(among(), groupOf));
  const name = computed({
    get: () => (chosen.value ? groupOf(chosen.value) : ""),
    set: (picked) => (chosen.value = worstOf(groups.value.get(picked) ?? [])),
  });
  const options = computed(() =>
    Object.fromEntries([...groups.value.keys()].map((key) => [key, key])),
  );
  return { name, options, members: () => groups.value.get(name.value) ?? [] };
}

const {
  name: access,
  options: accesses,
  members: ofAccess,
} = useMenu(
  () => requests,
  (request) => nameOf(request),
);
const { name: warp, options: warps, members: ofWarp } = useMenu(ofAccess, warpName);
const { name: sample, options: samples } = useMenu(
  ofWarp,
  (request) => `#${ofWarp().indexOf(request) + 1}: ${costName(request)}`,
);
const offersChoice = (options: object) => Object.keys(options).length > 1;

const width = useWidth(useTemplateRef<HTMLElement>("canvas"));
</script>

<template>
  <DiagramFrame :title="title">
    <template #controls>
      <SelectField
        v-if="offersChoice(accesses)"
        v-model="access"
        label="Access"
        :options="accesses"
      />
      <SelectField v-if="offersChoice(warps)" v-model="warp" label="Warp" :options="warps" />
      <SelectField
        v-if="offersChoice(samples)"
        v-model="sample"
        label="Sample"
        :options="samples"
      />
      <SliderField v-model="lane" label="Lane" :max="warpSize - 1" />
    </template>
    <div ref="canvas">
      <component
        :is="chosen.space === 'shared' ? BankPicture : SectorPicture"
        v-if="chosen && width > 0"
        v-model:lane="lane"
        :request="chosen"
        :width="width"
      />
    </div>
    <div v-if="chosen" role="status">
      <p>{{ describeRequest(chosen) }}</p>
      <p class="lane">{{ describeLane(chosen, lane) }}</p>
    </div>
    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.lane {
  color: var(--muted);
}
</style>
