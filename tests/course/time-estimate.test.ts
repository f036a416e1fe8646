// The time model's constants against the experiments, and its validation against its goals.
import { describe, expect, it } from "vitest";
import {
  comparisonPath,
  estimateInserts,
  readConstants,
} from "../../course/.vitepress/content/estimates";
import { readRecording } from "../../course/.vitepress/content/experiments";
import { read } from "../../course/.vitepress/content/files";
import { readTimings } from "../../course/.vitepress/content/results";
import {
  errorText,
  readComparison,
  type Rung,
  scoreOf,
} from "../../course/diagrams/estimate-scatter/model";
import { medianOf } from "../../course/diagrams/experiment-chart/readings";

const constants = Object.values(readConstants()).flatMap((section) => Object.entries(section));
const rungs = readComparison(read(comparisonPath));

describe("the constants", () => {
  const values = Object.fromEntries(constants.map(([name, { value }]) => [name, value]));

  it.each(constants.filter(([, { fitted }]) => !fitted))(
    "%s follows from its experiment",
    (_, { value, experiment = "", rows = {}, formula }) => {
      const scope = { ...values };
      for (const [name, { quantity, series, x }] of Object.entries(rows)) {
        scope[name] = medianOf(readRecording(experiment), quantity, series, x ? +x : undefined);
      }
      const compute = new Function(...Object.keys(scope), `return ${formula}`);
      expect(Math.abs(compute(...Object.values(scope)) / value - 1)).toBeLessThan(0.01);
    },
  );

  it("are fitted only where the page says so", () => {
    expect(constants.filter(([, { fitted }]) => fitted)).toHaveLength(2);
  });
});

describe("the score", () => {
  const rung = (name: string, measuredMs: number, estimatedMs: number) =>
    ({ case: name, measuredMs, estimatedMs }) as Rung;

  it("counts misses either way, and only clear pairs on one input", () => {
    const all = [rung("a", 1, 2), rung("a", 1.4, 0.6), rung("a", 1.5, 1.5), rung("b", 9, 27)];
    expect(scoreOf(all)).toMatchObject({
      misses: [all[1], all[3]],
      pairs: 1,
      swapped: [{ slow: all[2], fast: all[0] }],
    });
    expect(scoreOf(all.slice(2)).medianError).toBe(2);
  });

  it("says which way an estimate errs", () => {
    expect([0.25, 0.8, 1, 1.3, 40].map((ms) => errorText(rung("a", 1, ms)))).toEqual([
      "4.0 times too short",
      "20% too short",
      "right to within 1%",
      "30% too long",
      "40 times too long",
    ]);
  });
});

describe("the validation", () => {
  const judged = scoreOf(rungs.filter(({ half }) => half === "judging"));

  it("has every rung that runs without Hopper's instructions", () => {
    const timings = readTimings();
    const ladders = [...new Set(rungs.map(({ ladder }) => ladder))];
    expect(ladders).toHaveLength(16);
    const missing = ladders.flatMap((ladder) =>
      (timings[ladder] ?? [])
        .filter(({ role, variant }) => role === "rung" && /^\d\d_/.test(variant))
        .filter(({ variant }) => !rungs.some((r) => r.ladder === ladder && r.variant === variant))
        .map(({ variant }) => variant),
    );
    expect([...new Set(missing)]).toEqual(["04_wgmma", "05_specialized", "06_persistent"]);
  });

  it("meets its goals on the half that it was not fitted on", () => {
    expect(judged.misses.length / judged.rungs).toBeLessThanOrEqual(0.2);
    expect(judged.swapped.length / judged.pairs).toBeLessThanOrEqual(0.1);
    expect(estimateInserts.scores()).toContain(
      `(${judged.rungs - judged.misses.length} of ${judged.rungs})`,
    );
  });

  it("has no miss that the page does not explain", () => {
    for (const miss of scoreOf(rungs).misses) {
      expect(read("course/experiments/time-estimate.md")).toContain(
        `@(estimated ${miss.case} ${miss.variant})`,
      );
    }
  });
});
