<script setup lang="ts">
import { computed, ref } from "vue";
import ChoiceField from "../common/ChoiceField.vue";
import DiagramFrame from "../common/DiagramFrame.vue";
import SelectField from "../common/SelectField.vue";
import StatusBox from "../common/StatusBox.vue";
import {
  chips,
  describeLevel,
  type Level,
  smsPerTpc,
  workingControllers,
  workingTpcs,
} from "./model";

const { gpu = "H100" } = defineProps<{ gpu?: string }>();

const chipOptions = Object.fromEntries(chips.map(({ name, chip }) => [name, `${name} (${chip})`]));
const levelOptions = { sm: "SM", tpc: "TPC", gpc: "GPC", l2: "L2", controller: "Controller" };
const name = ref(gpu);
const level = ref<Level>("sm");
const chip = computed(() => chips.find((row) => row.name === name.value));
</script>

<template>
  <DiagramFrame title="The plan of a chip">
    <template #controls>
      <SelectField v-model="name" label="GPU" :options="chipOptions" />
      <ChoiceField v-model="level" label="Show" :options="levelOptions" />
    </template>

    <template v-if="chip">
      <div class="chip" :data-level="level" aria-hidden="true">
        <div class="band">Work distributor</div>
        <div class="gpcs" :class="{ lone: chip.chipGpcs === 0, thirds: chip.chipGpcs === 6 }">
          <div
            v-for="(tpcs, gpc) in workingTpcs(chip)"
            :key="gpc"
            :class="{ gpc: chip.chipGpcs > 0, off: !tpcs.includes(true) }"
          >
            <template v-if="chip.chipGpcs > 0">GPC</template>
            <div class="tpcs">
              <div v-for="(works, tpc) in tpcs" :key="tpc" class="tpc" :class="{ off: !works }">
                <span v-for="sm in smsPerTpc(chip)" :key="sm" class="sm" :class="{ off: !works }" />
              </div>
            </div>
          </div>
        </div>
        <div class="band">Crossbar</div>
        <div v-if="chip.l2CacheMiB > 0" class="band l2">L2 cache, {{ chip.l2CacheMiB }} MiB</div>
        <div class="controllers">
          <span
            v-for="(works, controller) in workingControllers(chip)"
            :key="controller"
            class="controller"
            :class="{ off: !works }"
          />
        </div>
        <div>Memory controllers, with wires to the {{ chip.memoryType }}</div>
      </div>
      <StatusBox>{{ describeLevel(chip, level) }}</StatusBox>
      <p class="key">
        A small box is an SM, and a pair of them a TPC.
        <template v-if="chip.sms < chip.chipSms">
          Dashed parts are switched off. Their number is real, but their places are only an example.
        </template>
      </p>
    </template>

    <template #try><slot /></template>
  </DiagramFrame>
</template>

<style scoped>
.chip {
  display: grid;
  gap: 0.35rem;
  padding: 0.4rem;
  border: 2px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: 0.8rem;
  text-align: center;
}
.gpcs {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.35rem;
}
.gpcs.thirds {
  grid-template-columns: repeat(3, minmax(0, 1fr));
}
.gpcs.lone {
  grid-template-columns: minmax(0, 1fr);
}
.tpcs {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(2.7rem, 1fr));
  gap: 3px;
}
.lone .tpcs {
  grid-template-columns: repeat(4, minmax(0, 1fr));
}
.controllers,
.tpc {
  display: flex;
  gap: 2px;
}
.band,
.gpc,
.tpc,
.sm,
.controller {
  padding: 2px;
  border: 1px solid var(--line-strong);
  border-radius: 4px;
  background: var(--surface);
}
.gpc {
  padding: 0 0.3rem 0.3rem;
}
.sm,
.controller {
  flex: 1;
  height: 0.85rem;
  border-color: var(--accent-mark);
  border-radius: 2px;
  background: var(--accent-wash);
}
.lone .sm {
  height: 1.8rem;
}
.controller {
  height: 1.3rem;
}
.l2,
.controller {
  border-color: var(--cool-mark);
  background: var(--cool-wash);
}
.l2 {
  padding: 0.5rem;
}
.off {
  border: 1px dashed var(--line-strong);
  background: var(--sunken);
}
[data-level="sm"] .sm:not(.off),
[data-level="tpc"] .tpc:not(.off),
[data-level="gpc"] .gpc:not(.off),
[data-level="l2"] .l2,
[data-level="controller"] .controller:not(.off) {
  border-color: var(--warm-mark);
  background: var(--warm-mark);
  color: var(--on-mark);
}
</style>
