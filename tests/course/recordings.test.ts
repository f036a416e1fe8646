// What the pages quote from the simulator, against a fresh run. tests/cli checks the plain outputs,
// and tests/patterns the counters of the ladders.
import { csvParse } from "d3-dsv";
import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { read, repository, stemsIn } from "../../course/.vitepress/content/files";
import { errorsIn, needsCard, printedTime } from "../../course/.vitepress/content/listings";
import { launchesIn } from "../../course/.vitepress/content/pairs";
import { timingOf } from "../../course/.vitepress/content/results";
import { formatMeasured } from "../../course/diagrams/common/format";
import { warpwise } from "./browser";

function simulate(...words: string[]) {
  const env = { ...process.env, CUDA_VISIBLE_DEVICES: "" };
  const result = spawnSync(warpwise, words, { cwd: repository, env, encoding: "utf8" });
  expect(result.error).toBeUndefined();
  expect([0, 1], result.stderr).toContain(result.status);
  return result;
}

const seededRuns = stemsIn("examples", ".out")
  .filter((stem) => stem.includes(".seed-"))
  .map((stem) => stem.split(".seed-"));

it.each(seededRuns)("the output of %s with --seed %s", (name, seed) => {
  const { stdout } = simulate("run", "--seed", seed, `examples/${name}.cu`);
  expect(stdout).toBe(read(`examples/${name}.seed-${seed}.out`));
});

// Besides its times, what an example may rightly print differently on a card.
const mayDiffer: Record<string, RegExp> = {
  atomic_order: /(?<=10\.281)\d+/g, // the last digits depend on the order of the additions
  device_query: /^(GPU 0|memory:).*/gm, // the card's own name and size
  four_bugs: /(?<=total: )-?\d+/g, // a faulty program's answer may be anything
  lost_updates: /(?<=plainly: +)\d+/g, // a race
  missing_guard: /[^]+/g, // the card lets the overrun pass
  one_guard: /^\d \d/gm, // two threads race for each of a row's first two pixels
  race_steps: /(?<=racy: ).*/g, // a race
};

const recordedOnBoth = stemsIn("examples", ".h100.out").filter((name) => !needsCard(name));

it.each(recordedOnBoth)("the lines of %s are an H100's, in some order", (name) => {
  const linesOf = (suffix: string) =>
    [printedTime, mayDiffer[name] ?? []]
      .flat()
      .reduce((text, part) => text.replace(part, "…"), read(`examples/${name}${suffix}`))
      .split("\n")
      .sort();
  expect(linesOf(".out")).toEqual(linesOf(".h100.out"));
});

it("every example was recorded on a card, and one that needs a card only there", () => {
  expect(stemsIn("examples", ".h100.out").sort()).toEqual(stemsIn("examples", ".cu").sort());
  for (const name of stemsIn("examples", ".cu").filter(needsCard)) {
    expect(stemsIn("examples", ".out")).not.toContain(name);
  }
});

it.each(stemsIn("examples", ".report"))("the errors of %s", (name) => {
  const { stderr } = simulate("run", `examples/${name}.cu`);
  expect(errorsIn(stderr)).toBe(errorsIn(read(`examples/${name}.report`)));
});

async function freshFile(name: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "warpwise-recording-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return join(folder, name);
}

it.each(stemsIn("examples", ".trace.json"))("the trace of %s", async (name) => {
  const file = await freshFile("trace.json");
  simulate("run", "--trace", file, `examples/${name}.cu`);
  expect(await readFile(file, "utf8")).toBe(read(`examples/${name}.trace.json`));
});

it("the README quotes the recorded run and the measured figures", () => {
  const readme = read("README.md");
  expect(readme).toContain(
    read("examples/missing_guard.out") + read("examples/missing_guard.report"),
  );
  const microseconds = (size: string, variant: string) =>
    `${formatMeasured(1000 * timingOf(`reduce_f32_${size}`, variant).medianMs)} µs`;
  const rungs = [...readme.matchAll(/ rung, `(\w+)`/g)].map(([, rung = ""]) => rung);
  expect(rungs.length).toBe(2);
  for (const variant of [...rungs, "peer", "limit"]) {
    const rate = formatMeasured(timingOf("reduce_f32_2^28", variant).rate);
    expect(readme).toContain(
      `| ${microseconds("2^20", variant)} | ${microseconds("2^28", variant)} | ${rate} GB/s |`,
    );
  }

  const ratios = [...readme.matchAll(/^\| `(\S+)` \|.*\| ([\d.]+) \|$/gm)];
  expect(ratios.length).toBe(6);
  for (const [, name = "", ratio] of ratios) {
    const ours = timingOf(name, "rung").medianMs;
    expect((timingOf(name, "peer").medianMs / ours).toFixed(2), name).toBe(ratio);
  }
});

// Memory traffic, barriers and launches follow from the source. These also depend on the compiler.
const leeways = JSON.parse(read("tests/support/compiler-leeway.json")) as Record<string, number>;

function expectCounters(fresh: Record<string, unknown>, recorded: typeof fresh, owner: string) {
  for (const [counter, value] of Object.entries(recorded)) {
    const where = `${counter} of ${owner}`;
    const leeway = leeways[counter];
    if (leeway !== undefined) {
      expect(Math.abs(Number(fresh[counter]) - Number(value)), where).toBeLessThanOrEqual(
        leeway * Number(value),
      );
    } else {
      expect(fresh[counter], where).toBe(value);
    }
  }
}

// One ladder also goes through the command that makes the recordings.
it("warpwise bench writes the recorded counters of reduce", async () => {
  const file = await freshFile("counters.csv");
  simulate("bench", "reduce", "--csv", file);
  const fresh = csvParse(await readFile(file, "utf8"));
  const recorded = csvParse(read("results/simulator/reduce.csv"));

  expect(fresh.map((row) => row.variant)).toEqual(recorded.map((row) => row.variant));
  recorded.forEach((row, i) => expectCounters(fresh[i] ?? {}, row, String(row.variant)));
});

it.each(stemsIn("examples", ".counts.json"))("the counts of %s", async (name) => {
  const file = await freshFile("report.json");
  simulate("run", "--json", file, `examples/${name}.cu`);
  const fresh = launchesIn(await readFile(file, "utf8"));
  const recorded = launchesIn(read(`examples/${name}.counts.json`));

  expect(fresh.map(({ kernel }) => kernel)).toEqual(recorded.map(({ kernel }) => kernel));
  recorded.forEach(({ kernel, counters }, i) => {
    const now = fresh[i]?.counters ?? {};
    const zeros = Object.fromEntries(Object.keys({ ...now, ...counters }).map((key) => [key, 0]));
    expectCounters({ ...zeros, ...now }, { ...zeros, ...counters }, kernel);
  });
});
