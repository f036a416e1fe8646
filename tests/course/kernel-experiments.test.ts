// What the articles on kernels say in words must stay true when an experiment is recorded again.
import { expect, it } from "vitest";
import { medianOf } from "../../course/diagrams/experiment-chart/readings";
import { recordingOf } from "../../course/diagrams/experiment-chart/recordings";

function chartOf(experiment: string, quantity: string) {
  const readings = recordingOf(experiment);
  return (series: string, x?: number) => medianOf(readings, quantity, series, x);
}

function expectAbout(value: number, said: number, tolerance = 0.1) {
  expect(Math.abs(value / said - 1), `${value} is about ${said}`).toBeLessThan(tolerance);
}

it("loads halve up to a stride of one fetch, and partial stores cost twice as much", () => {
  const rate = chartOf("stride", "bandwidth");
  for (const stride of [2, 4, 8, 16]) expectAbout(rate("loads", stride), rate("loads", 1) / stride);
  expectAbout(rate("loads with fetches of 32 bytes", 16), rate("loads", 8), 0.2);
  expectAbout(rate("loads with fetches of 128 bytes", 32), rate("loads", 1) / 32);
  expectAbout(rate("stores", 2), rate("stores", 1) / 4);
  expect(rate("stores of whole sectors", 2)).toBeGreaterThan(2 * rate("stores", 2));

  const cached = chartOf("stride", "bandwidth in cache");
  expectAbout(rate("loads in runs", 8), rate("loads", 1));
  expectAbout(rate("loads in runs", 32), cached("loads from L1", 32));
  expectAbout(rate("stores in runs", 8), cached("stores to L2", 8));
});

it("shared memory takes a cycle for each turn, and arithmetic hides the turns", () => {
  const cycles = chartOf("bank_conflicts", "time for a request");
  for (let stride = 1; stride <= 33; stride++) {
    expectAbout(cycles("float", stride), stride & -stride);
  }
  const withWork = chartOf("bank_conflicts", "time with arithmetic");
  expectAbout(withWork("stride 8", 64), withWork("stride 1", 64), 0.01);
});

it("a warp pays for every path and for its longest loop", () => {
  const byPaths = chartOf("divergence", "time by paths");
  expectAbout(byPaths("split by lane", 32), 32 * byPaths("split by lane", 1));
  expectAbout(byPaths("split by warp", 32), byPaths("split by warp", 1));
  const byRun = chartOf("divergence", "time by run");
  expectAbout(byRun("two sides", 16), byRun("two sides", 1), 0.01);
  const byLoops = chartOf("divergence", "time by long loops");
  expectAbout(byLoops("split by lane", 1), byLoops("split by lane", 32), 0.01);
});

it("the bytes in flight decide the bandwidth, whoever asks for them", () => {
  const rate = chartOf("occupancy", "bandwidth");
  expectAbout(rate("2 loads", 32), rate("1 load", 64));
  expectAbout(rate("8 loads", 8), rate("1 load", 64), 0.15);
  expect(rate("8 loads", 16)).toBeGreaterThan(rate("1 load", 64));
  expect(rate("8 loads", 4)).toBeGreaterThan(rate("1 load", 16));
  expect(rate("8 loads", 64)).toBeLessThan(rate("8 loads", 24));
});

it("nothing is fetched ahead, and the L2 cache has a near and a far half", () => {
  const mib = 2 ** 20;
  const bySize = chartOf("memory_latency", "latency by size");
  expectAbout(bySize("in order", 256 * mib), bySize("shuffled", 256 * mib), 0.02);
  expectAbout(bySize("shuffled", 24 * mib), bySize("shuffled", mib));
  expectAbout(bySize("shuffled", 32 * mib), bySize("shuffled", 48 * mib));
  const ranked = chartOf("memory_latency", "single loads");
  expectAbout(ranked("three quarters of L2", 74), ranked("far beyond L2", 26), 0.05);
  expectAbout(ranked("far beyond L2", 74) - ranked("far beyond L2", 26), 190);
});

it("a total takes as long as the atomics that reach its counter", () => {
  const perNs = chartOf("atomic_contention", "additions");
  const us = chartOf("atomic_contention", "time for a total");
  const thousands = 2 ** 22 / 1000;
  expectAbout(us("floats by thread"), thousands / perNs("global float", 1));
  expectAbout(us("ints by thread"), thousands / 32 / perNs("global int", 1));
  expectAbout(us("floats by block"), thousands / 256 / perNs("global float", 1), 0.2);
  expectAbout(perNs("global int", 256), perNs("global int", 4));
  expectAbout(perNs("shared int plus 1", 1), perNs("shared int plus 1", 32));
});

it("arithmetic is free up to the corner, at about 20 operations for each byte", () => {
  const bandwidth = chartOf("roofline", "bandwidth");
  expectAbout(bandwidth("float", 8), bandwidth("float", 0.25), 0.01);
  const peak = 1000 * chartOf("roofline", "arithmetic rate")("float", 256);
  expectAbout(peak / bandwidth("float", 0.25), 20);
  expectAbout(peak / chartOf("roofline", "bandwidth by size")("loads", 2 ** 16), 2);
});

it("a block starts every 0.6 ns, which is what holds small blocks back", () => {
  const us = chartOf("launch_shape", "time of empty blocks")("32 threads", 2 ** 20);
  const nsPerBlock = (1000 * us) / 2 ** 20;
  expectAbout(nsPerBlock, 0.6, 0.05);
  const rate = chartOf("launch_shape", "bandwidth");
  for (const threads of [32, 64, 128]) {
    expectAbout(rate("one float a thread", threads), (8 * threads) / nsPerBlock, 0.03);
  }
  expect(rate("four floats a thread", 64)).toBeGreaterThan(rate("one float a thread", 256));
});
