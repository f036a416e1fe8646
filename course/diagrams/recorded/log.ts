// What `warpwise run --steps` writes (docs/pictures.md), as a diagram's record.ts reads it.
import { read } from "../../.vitepress/content/files";
import { lanesIn, warpSize } from "../common/lanes";

export interface Step {
  kind: "compute" | "load" | "store" | "atomic" | "shuffle" | "barrier";
  block: number;
  warp: number;
  source: number;
  lanes: number;
  array?: number;
  bytes_per_lane?: number;
  offsets?: number[];
  from_lanes?: number[];
  values?: number[];
}

export interface Launch {
  kernel: string;
  grid: number[];
  block: number[];
  sources: { file: string; line: number }[];
  arrays: { name: string; space: "global" | "shared"; bytes: number }[];
  steps: Step[];
}

export interface Simulator {
  /** Runs examples/NAME.cu. */
  example(name: string, ...options: string[]): Launch[];
  /** Runs one scene of examples/scenes/main.cu. */
  scene(name: string): Launch[];
}

/** One thread's part in a load, store or atomic operation on 32-bit elements. */
export interface Access {
  step: Step;
  thread: number;
  array: string;
  shared: boolean;
  writes: boolean;
  place: number;
  /** As a signed integer; see `asFloat`. */
  value: number;
  /** How many the thread has passed. */
  barriers: number;
}

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`the log has no ${what}`);
  return value;
}

export function launchesOf(launches: Launch[], kernel: string): Launch[] {
  return launches.filter((launch) => launch.kernel.includes(kernel));
}

export function launchOf(launches: Launch[], kernel: string): Launch {
  return found(launchesOf(launches, kernel)[0], `launch of ${kernel}`);
}

/** The namespace of a rung such as "02_convergent". */
export function namespaceOf(rung: string): string {
  return `::${rung.slice("00_".length)}::`;
}

export function codeOf(launch: Launch, step: Step): { line: number; code: string } {
  const { file, line } = found(launch.sources[step.source], "source of a step");
  return { line, code: line === 0 ? "" : (read(file).split("\n")[line - 1] ?? "") };
}

const word = new DataView(new ArrayBuffer(4));

export function asFloat(value: number): number {
  word.setInt32(0, value);
  return word.getFloat32(0);
}

/** In the order in which they happened: all, or those to the arrays that are named. */
export function accessesOf(launch: Launch, ...names: string[]): Access[] {
  const accesses: Access[] = [];
  const barriersOfWarp = new Map<number, number>();
  for (const step of launch.steps) {
    const warp = step.block * warpSize + step.warp;
    const barriers = barriersOfWarp.get(warp) ?? 0;
    if (step.kind === "barrier") barriersOfWarp.set(warp, barriers + 1);
    const array = step.array === undefined ? undefined : launch.arrays[step.array];
    if (!array || (names.length > 0 && !names.includes(array.name))) continue;

    const words = (step.bytes_per_lane ?? 0) / 4;
    const lanes = lanesIn(step.lanes);
    step.values?.forEach((value, i) => {
      const nth = Math.floor(i / words);
      accesses.push({
        step,
        thread: step.warp * warpSize + found(lanes[nth], "lane of a value"),
        array: array.name,
        shared: array.space === "shared",
        writes: step.kind !== "load",
        place: found(step.offsets?.[nth], "offset of a value") / 4 + (i % words),
        value: value | 0,
        barriers,
      });
    });
  }
  return accesses;
}

/** The groups, in the order of their keys. */
export function groupsOf<T>(items: T[], keyOf: (item: T) => number): T[][] {
  const groups = new Map<number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
}
