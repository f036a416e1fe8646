// The places where a value can be, nearest first.
import { type Gpu, limitsOf } from "../../data/hardware";
import { formatCount } from "../common/format";
import { medianOf, type Reading } from "../experiment-chart/readings";

export const levels = {
  registers: { name: "Registers", story: "A thread's own variables. The compiler chooses which." },
  shared: {
    name: "Shared memory",
    story: "What your code puts there, for the threads of one block, until the block ends.",
  },
  l1: { name: "L1 cache", story: "Copies of what this SM has read lately. The hardware chooses." },
  l2: { name: "L2 cache", story: "Copies of what any SM has used lately. The hardware chooses." },
  gpu_ram: { name: "GPU RAM", story: "Your arrays, for every thread, until you free them." },
  host_ram: { name: "Host RAM", story: "The CPU's memory, at the far end of the PCIe link." },
};
export type Level = keyof typeof levels;

/** What a load passes on its way back to a register, the level itself included. */
export function routeTo(level: Level): Level[] {
  const routes: Record<Level, Level[]> = {
    registers: [],
    shared: ["shared"],
    l1: ["l1"],
    l2: ["l1", "l2"],
    gpu_ram: ["l1", "l2", "gpu_ram"],
    host_ram: ["l1", "l2", "host_ram"],
  };
  return ["registers", ...routes[level]];
}

export function sizesOf(gpu: Gpu): Record<Level, string> {
  const { registersPerSm, sharedKiBPerSm, l1AndSharedKiB = sharedKiBPerSm } = limitsOf(gpu);
  const bytesPerRegister = 4;
  return {
    registers: `${(registersPerSm * bytesPerRegister) / 1024} KiB`,
    shared: `up to ${sharedKiBPerSm} KiB`,
    l1: `the rest of ${l1AndSharedKiB} KiB`,
    l2: `${formatCount(gpu.l2CacheMiB)} MiB`,
    gpu_ram: `${formatCount(gpu.memoryGB)} GB`,
    host_ram: "the computer's own",
  };
}

const seriesOf: Record<Level, string> = {
  registers: "registers",
  shared: "shared memory",
  l1: "L1 cache",
  l2: "L2 cache",
  gpu_ram: "GPU RAM",
  host_ram: "host RAM",
};

/** From the readings of the experiment memory_latency. */
export function cyclesTo(level: Level, readings: Reading[]): number {
  return Math.round(medianOf(readings, "latency in cycles", seriesOf[level]));
}

export function asIfSeconds(cycles: number): string {
  return cycles < 120 ? `${cycles} seconds` : `${Math.round(cycles / 60)} minutes`;
}
