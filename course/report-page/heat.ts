// The three kinds of heat beside each source line, and which lines to show.
import { warpSize } from "../diagrams/common/lanes";
import type { Access, CountedLine, Kernel, Work } from "./data";

export interface Heat {
  /** What the line spends in all, and how much of that it could have been spared. */
  total: number;
  wasted: number;
  figure: string;
  poor: boolean;
}

export function oneDecimal(value: number): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: 1 });
}

export function sumOf(work: Work, space: Access["space"]) {
  const accesses = work.accesses.filter((access) => access.space === space);
  const sum = (field: "requests" | "cost" | "ideal") =>
    accesses.reduce((total, access) => total + access[field], 0);
  return {
    requests: sum("requests"),
    cost: sum("cost"),
    ideal: sum("ideal"),
    poor: accesses.some(({ poor }) => poor),
  };
}

function sectorHeat({ work }: CountedLine): Heat | undefined {
  const { requests, cost, ideal, poor } = sumOf(work, "global");
  if (requests === 0) return undefined;
  const figure = `${oneDecimal(cost / requests)} / ${oneDecimal(ideal / requests)}`;
  return { total: cost, wasted: cost - ideal, figure, poor };
}

function conflictHeat({ work }: CountedLine): Heat | undefined {
  const { requests, cost, ideal, poor } = sumOf(work, "shared");
  if (requests === 0) return undefined;
  return { total: cost, wasted: cost - ideal, figure: oneDecimal((cost - ideal) / requests), poor };
}

function idleHeat({ work, idle_lanes }: CountedLine): Heat {
  const total = warpSize * work.warp_instructions;
  const wasted = total - work.thread_instructions;
  return { total, wasted, figure: oneDecimal(wasted / work.warp_instructions), poor: idle_lanes };
}

export const heatColumns = [
  { title: "Sectors", detail: "moved / ideal", heatOf: sectorHeat },
  { title: "Conflicts", detail: "a request", heatOf: conflictHeat },
  { title: "Idle lanes", detail: "of 32", heatOf: idleHeat },
];

/** The line to open first: the one with the most wasted traffic, or else with the most traffic. */
export function hottestLine({ lines }: Kernel): CountedLine | undefined {
  const rank = ({ work, idle_lanes }: CountedLine) => ({
    poor: Number(idle_lanes || work.accesses.some(({ poor }) => poor)),
    traffic: work.accesses.reduce((total, { cost }) => total + cost, work.atomics),
  });
  return [...lines].sort(
    (a, b) => rank(b).poor - rank(a).poor || rank(b).traffic - rank(a).traffic,
  )[0];
}

const linesAround = 3;

/** The lines of `available` that lie near one of `wanted`, and each wanted one in any case. */
export function linesNear(wanted: number[], available: Map<number, string>): number[] {
  const shown = new Set(wanted);
  for (const line of wanted) {
    for (let near = line - linesAround; near <= line + linesAround; ++near) {
      if (available.has(near)) shown.add(near);
    }
  }
  return [...shown].sort((a, b) => a - b);
}
