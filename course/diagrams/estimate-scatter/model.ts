// The time estimate beside the H100, rung by rung, and how the two are scored.
import { csvParse } from "d3-dsv";
import type { Bound } from "../../report-page/data";

export type Half = "fitting" | "judging";
export type Mode = "checked" | "fast";

export interface Rung {
  ladder: string;
  half: Half;
  case: string;
  variant: string;
  measuredMs: number;
  estimatedMs: number;
  bound: Bound;
}

export const allowedFactor = 2;
/** Two rungs whose real times are closer than this may come in either order. */
export const clearDifference = 1.5;

export const boundLabels: Record<Bound, string> = {
  dram: "DRAM",
  l2: "the L2 cache",
  shared: "shared memory and L1",
  arithmetic: "arithmetic",
  atomics: "atomics",
  latency: "latency",
  launch: "the launch",
};

export function readComparison(csv: string, mode: Mode = "checked"): Rung[] {
  return csvParse(csv).map((row) => ({
    ladder: String(row.ladder),
    half: row.half as Half,
    case: String(row.case),
    variant: String(row.variant),
    measuredMs: Number(row.measured_ms),
    estimatedMs: Number(mode === "fast" ? row.fast_estimated_ms : row.estimated_ms),
    bound: row.bound as Bound,
  }));
}

/** How many times too long or too short the estimate is: 1 if it is right. */
export function errorOf({ measuredMs, estimatedMs }: Rung): number {
  return Math.max(estimatedMs / measuredMs, measuredMs / estimatedMs);
}

export function errorText(rung: Rung): string {
  const direction = rung.estimatedMs > rung.measuredMs ? "long" : "short";
  const error = errorOf(rung);
  if (error >= allowedFactor) return `${error.toFixed(error < 10 ? 1 : 0)} times too ${direction}`;
  const percent = Math.round(100 * Math.abs(rung.estimatedMs / rung.measuredMs - 1));
  return percent === 0 ? "right to within 1%" : `${percent}% too ${direction}`;
}

/** Rungs are paired only where they solve the same problem on the same input. */
export function scoreOf(rungs: Rung[]) {
  const pairs = rungs.flatMap((slow) =>
    rungs
      .filter((fast) => fast.case === slow.case)
      .filter((fast) => slow.measuredMs >= clearDifference * fast.measuredMs)
      .map((fast) => ({ slow, fast })),
  );
  const errors = rungs.map(errorOf).sort((a, b) => a - b);
  const middle = (errors.length - 1) / 2;
  return {
    rungs: rungs.length,
    misses: rungs.filter((rung) => errorOf(rung) > allowedFactor),
    pairs: pairs.length,
    swapped: pairs.filter(({ slow, fast }) => slow.estimatedMs <= fast.estimatedMs),
    medianError: ((errors[Math.floor(middle)] ?? 1) + (errors[Math.ceil(middle)] ?? 1)) / 2,
  };
}

export function worstOf(rungs: Rung[]): Rung | undefined {
  return [...rungs].sort((a, b) => errorOf(b) - errorOf(a))[0];
}
