// The models behind the diagrams of latency, throughput, bandwidth and peak rates.
import { describe, expect, it } from "vitest";
import { readTimings, timingOf } from "../../course/.vitepress/content/results";
import { gpuNamed, gpus } from "../../course/data/hardware";
import * as bus from "../../course/diagrams/bandwidth-calculator/model";
import { dealt, wavesOf } from "../../course/diagrams/blocks-onto-sms/model";
import { range } from "../../course/diagrams/common/range";
import { designs, layoutOf, ticksFor } from "../../course/diagrams/die-budget/model";
import { medianOf } from "../../course/diagrams/experiment-chart/readings";
import { recordingOf } from "../../course/diagrams/experiment-chart/recordings";
import { cornersOf, rasterize } from "../../course/diagrams/graphics-pipeline/model";
import { busyShare, timelineOf, warpsToHide } from "../../course/diagrams/latency-hiding/model";
import * as memory from "../../course/diagrams/memory-hierarchy/model";
import { jobs, measuredKernels } from "../../course/diagrams/roofline/kernels";
import { heightAt, roofOf } from "../../course/diagrams/roofline/model";
import { instructionsOf, stepsOf } from "../../course/diagrams/simd-against-simt/model";

const h100 = gpuNamed("H100");
const timings = Object.values(readTimings()).flat();
const latencies = recordingOf("memory_latency");

describe("the toy chips", () => {
  it.each(designs)("$name cover each square once", (design) => {
    const squares = layoutOf(design, 1).flatMap((core) => core.squares);
    const places = squares.map(({ x, y }) => 16 * y + x).sort((a, b) => a - b);
    expect(places).toEqual(range(256));
  });

  it("finish one task in one order, and thousands in the opposite", () => {
    expect(designs.map((design) => ticksFor(design, 1))).toEqual([8, 16, 32, 64]);
    expect(designs.map((design) => ticksFor(design, 4096))).toEqual([8192, 4096, 2048, 1216]);
  });

  it("light the arithmetic of as many cores as have a task", () => {
    const lit = designs.map(
      (design) =>
        layoutOf(design, 8)
          .flatMap((core) => core.squares)
          .filter((square) => square.use === "arithmetic").length,
    );
    expect(lit).toEqual([32, 32, 16, 8]);
  });
});

describe("latency hiding", () => {
  it("lets a second warp work during the first one's wait", () => {
    const letters = { working: "#", waiting: "-", ready: "." };
    const rows = timelineOf({ warps: 2, work: 2, latency: 4 }, 10);
    expect(rows.map((row) => row.map((state) => letters[state]).join(""))).toEqual([
      "##----##--",
      "..##----##",
    ]);
  });

  it("issues at most once a cycle, and as often as the formula says", () => {
    for (const warps of range(12, 1)) {
      for (const [work, latency] of [
        [1, 2],
        [2, 14],
        [3, 7],
        [8, 30],
      ] as const) {
        const workload = { warps, work, latency };
        const cycles = 5 * (work + latency);
        const rows = timelineOf(workload, cycles);
        const issued = range(cycles).map((at) => rows.filter((r) => r[at] === "working").length);
        expect(Math.max(...issued)).toBe(1);
        expect(issued.filter(Boolean).length / cycles).toBeCloseTo(busyShare(workload));
        expect(issued.every(Boolean)).toBe(warps >= warpsToHide(workload));
      }
    }
  });
});

describe("the three machines", () => {
  const counts = (numbers: number[]) =>
    (["sisd", "simd", "simt"] as const).map((machine) => instructionsOf(machine, numbers));

  it("issue so many instructions for even, odd and mixed numbers", () => {
    expect(counts([2, 4, 6, 8])).toEqual([16, 7, 4]);
    expect(counts([1, 3, 5, 7])).toEqual([20, 7, 5]);
    expect(counts([2, 4, 6, 7])).toEqual([17, 7, 6]);
  });

  it.each(["sisd", "simd", "simt"] as const)("store the right answers on %s", (machine) => {
    const stored = stepsOf(machine, [6, 7, 10, 3]).at(-1);
    expect(stored?.cells.map((cell) => cell.text)).toEqual(["3", "22", "5", "10"]);
  });
});

describe("waves of blocks", () => {
  it("need another wave for one block too many", () => {
    expect(wavesOf(264, 132, 2)).toEqual({ places: 264, count: 1, inLast: 264, filled: 1 });
    expect(wavesOf(265, 132, 2)).toMatchObject({ count: 2, inLast: 1, filled: 265 / 528 });
  });

  it("give each SM a block before any a second", () => {
    expect(dealt(6, 4)).toEqual([2, 2, 1, 1]);
    expect(dealt(1, 3)).toEqual([1, 0, 0]);
  });
});

describe("the rasteriser", () => {
  it("covers the pixels whose centres are inside", () => {
    const pixels = rasterize([
      { x: 0, y: 0 },
      { x: 2.4, y: 0 },
      { x: 0, y: 2.4 },
    ]);
    expect(pixels.map(({ x, y }) => [x, y])).toEqual([
      [0, 0],
      [1, 0],
      [0, 1],
    ]);
    expect(pixels[0]?.nearness).toBeCloseTo(1 - 1 / 2.4);
  });

  it("covers the whole screen with the largest triangle, however it is turned", () => {
    for (const turn of range(72)) expect(rasterize(cornersOf(40, 5 * turn))).toHaveLength(32 * 18);
  });
});

describe("bandwidth", () => {
  it("is the Best Practices Guide's for a V100 at 877 MHz", () => {
    expect(bus.bandwidthGBps({ busWidthBits: 4096, dataRateMTps: 2 * 877 })).toBeCloseTo(898, 0);
  });

  it.each(gpus)("is within 1% of the data sheet's for the $name", (gpu) => {
    expect(Math.abs(bus.bandwidthGBps(gpu) / gpu.bandwidthGBps - 1)).toBeLessThan(0.01);
  });

  it("moves 640 MB in 2 ms at 320 GB/s", () => {
    expect(bus.leastMilliseconds({ busWidthBits: 256, dataRateMTps: 10_000 }, 640)).toBe(2);
  });

  it.each([NaN, 0, -8, 101])("refuses %d, and names the field", (value) => {
    expect(bus.problemWith("Width", value, 100)).toEqual(["“Width” needs a number from 1 to 100."]);
  });
});

describe("the roofline", () => {
  it("has an H100's ridges at 20 and 295", () => {
    const roof = roofOf(h100, "float");
    expect(roof.ridge).toBeCloseTo(20, 0);
    expect(roofOf(h100, "tensor").ridge).toBeCloseTo(295, 0);
    expect([heightAt(roof, 0.5), heightAt(roof, 100)]).toEqual([1676, 66_900]);
  });

  it.each(measuredKernels(timings))("is above $name", ({ arithmetic, intensity, rate }) => {
    expect(rate).toBeLessThan(heightAt(roofOf(h100, arithmetic), intensity));
  });

  it.each(jobs)("counts the work of $name as its benchmark does", (job) => {
    const { medianMs, rate, unit } = timingOf(job.case, job.variant);
    const amount = unit === "GB/s" ? job.bytes : job.operations;
    expect(amount / medianMs / 1e6 / rate).toBeCloseTo(1, 3);
  });
});

describe("the memory hierarchy", () => {
  it("has an H100's sizes", () => {
    expect(memory.sizesOf(h100)).toMatchObject({ registers: "256 KiB", l2: "50 MiB" });
  });

  it("reaches GPU RAM through both caches, and shared memory through neither", () => {
    expect(memory.routeTo("gpu_ram")).toEqual(["registers", "l1", "l2", "gpu_ram"]);
    expect(memory.routeTo("shared")).toEqual(["registers", "shared"]);
  });

  // The lessons say so.
  it("waits longer at each level out", () => {
    const order = Object.keys(memory.levels) as memory.Level[];
    const waits = order.map((level) => memory.cyclesTo(level, latencies));
    expect(waits).toEqual([...waits].sort((a, b) => a - b));
    expect(waits[0]).toBe(4);
  });

  it("tells a wait in human time", () => {
    expect([4, 600].map(memory.asIfSeconds)).toEqual(["4 seconds", "10 minutes"]);
  });
});

it("the measurements bear out what the first track says of them in words", () => {
  const ratio = (name: string, slow: string, fast: string) =>
    timingOf(name, slow).medianMs / timingOf(name, fast).medianMs;
  const expectAbout = (value: number, said: number) =>
    expect(Math.abs(Math.log2(value / said))).toBeLessThan(0.5);

  expect(ratio("brighten", "threads_32", "one_cpu_core")).toBeGreaterThan(4);
  expect(ratio("brighten", "threads_1024", "one_cpu_core")).toBeLessThan(1);
  expectAbout(ratio("brighten", "one_cpu_core", "threads_2073600"), 100);
  expect(ratio("brighten", "with_copies", "threads_2073600")).toBeGreaterThan(10);
  const nanoseconds = (level: string) => medianOf(latencies, "latency", level);
  expectAbout(nanoseconds("GPU RAM") / nanoseconds("shared memory"), 20);
  const bytesUnderWay = nanoseconds("GPU RAM") * h100.bandwidthGBps;
  expectAbout(bytesUnderWay, 1e6);
});
