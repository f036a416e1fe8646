// What the diagrams make of their recordings, against what is known of each algorithm.
import { describe, expect, it } from "vitest";
import turns from "../../course/diagrams/active-lanes/recording.json";
import { range } from "../../course/diagrams/common/range";
import { type Movement, storyOf } from "../../course/diagrams/data-movement/model";
import movements from "../../course/diagrams/data-movement/recording.json";
import { letterOf, outlinesOf } from "../../course/diagrams/fdtd-field/model";
import waves from "../../course/diagrams/fdtd-field/recording.json";
import { stateAfter } from "../../course/diagrams/race-steps/model";
import races from "../../course/diagrams/race-steps/recording.json";
import { recorded } from "../../course/diagrams/recorded/controls";
import { areaOf, boxesOf } from "../../course/diagrams/common/boxes";
import { allLanes, lanesIn } from "../../course/diagrams/common/lanes";
import { packRuns, unpackRuns } from "../../course/diagrams/recorded/runs";
import { busyWarps, levelsOf, type Tree } from "../../course/diagrams/recorded/tree";
import reductions from "../../course/diagrams/reduction-tree/recording.json";
import scans from "../../course/diagrams/scan-tree/recording.json";
import shuffles from "../../course/diagrams/shuffle-picture/recording.json";
import { type Block, fullestBlock, totalsOf } from "../../course/diagrams/tiles-and-halos/model";
import tilings from "../../course/diagrams/tiles-and-halos/recording.json";

it("packs any numbers into runs, and evenly spaced ones into one", () => {
  const squares = range(50).map((i) => (i * i) % 7);
  for (const numbers of [[], [4], [1, 1, 2, 4, 6, 5], squares]) {
    expect(unpackRuns(packRuns(numbers))).toEqual(numbers);
  }
  expect(packRuns([9, 7, 5, 3])).toEqual([[9, -2, 4]]);
});

it("names what was recorded when a page asks for something else", () => {
  expect(() => recorded(tilings, "scan")).toThrow("not one of matmul, convolution, stencil");
});

it("splits a warp only where its own lanes disagree", () => {
  const countsOn = (warp: number, statement: string) =>
    turns[warp]
      ?.filter(({ code }) => code.trim() === statement)
      .map(({ lanes }) => lanesIn(lanes).length);
  expect(countsOn(0, "x += 1;")).toEqual([16]);
  expect([countsOn(0, "x += 10;"), countsOn(0, "x += 20;")]).toEqual([[32], []]);
  expect([countsOn(1, "x += 10;"), countsOn(1, "x += 20;")]).toEqual([[], [8]]);
  expect(countsOn(0, "x += 100;")).toEqual([24, 16, 8]);
});

it("reverses the array in either order with a barrier, and in neither without", () => {
  const endOf = (race: (typeof races.racy)[number]) => stateAfter(race, race.steps.length).memory;
  for (const race of [...races.safe, ...races.racy]) {
    const memory = endOf(race);
    const wrong = range(64).filter((place) => memory[place]?.value !== 63 - place);
    expect(range(64).filter((place) => memory[place]?.late)).toEqual(wrong);
    const lateWarp = 1 - (race.steps[0]?.warp ?? 0);
    expect(wrong).toEqual(races.safe.includes(race) ? [] : range(32, 32 * lateWarp));
  }
});

it("wires each shuffle as CUDA defines it", () => {
  expect(shuffles.one_of_each.map(({ from }) => from)).toEqual([
    allLanes.map(() => 5),
    allLanes.map((lane) => (lane < 2 ? lane : lane - 2)),
    allLanes.map((lane) => (lane < 30 ? lane + 2 : lane)),
    allLanes.map((lane) => lane ^ 1),
  ]);
  expect(shuffles.warp_sum.map(({ from }) => from[0])).toEqual([16, 8, 4, 2, 1]);
  expect(shuffles.warp_sum[4]?.offered.slice(0, 2)).toEqual([240, 256]);
});

describe("the trees", () => {
  /** Checks that each recorded sum is that of the two values which the picture joins. */
  function resultOf(tree: Tree): number[] {
    const values = unpackRuns(tree.input);
    for (const level of levelsOf(tree)) {
      const sums = level.map(({ into, from }) => (values[into] ?? NaN) + (values[from] ?? NaN));
      expect(level.map(({ value }) => value)).toEqual(sums);
      for (const { into, value } of level) values[into] = value;
    }
    return values;
  }

  it.each([
    ["01_interleaved", [8, 8, 8, 8, 8, 8, 4, 2, 1]],
    ["02_convergent", [8, 4, 2, 1, 1, 1, 1, 1, 1]],
  ] as const)("%s reaches the sum in n - 1 additions", (rung, warps) => {
    expect(resultOf(reductions[rung])[0]).toBe(512);
    expect(levelsOf(reductions[rung]).flat()).toHaveLength(511);
    expect(levelsOf(reductions[rung]).map(busyWarps)).toEqual(warps);
  });

  it.each([
    ["01_kogge_stone", 256, 8, 256 * 8 - 255],
    ["02_brent_kung", 512, 17, 2 * 512 - 2 - 9],
  ] as const)("%s scans its tile", (rung, n, steps, additions) => {
    expect(resultOf(scans[rung])).toEqual(range(n, 1));
    expect(levelsOf(scans[rung])).toHaveLength(steps);
    expect(levelsOf(scans[rung]).flat()).toHaveLength(additions);
  });
});

describe("tiles and halos", () => {
  const fullest = (blocks: Block[]) => blocks[fullestBlock(blocks)] as Block;
  const areasOf = ({ trips: [trip] }: Block) =>
    [trip?.staged, trip?.direct, trip?.written, trip?.used].map((boxes) => areaOf(boxes ?? []));

  it("covers cells with rectangles, and counts a repeated one once", () => {
    const cells = [
      [1, 0],
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 1],
      [3, 1],
    ].map(([x = 0, y = 0]) => ({ x, y }));
    expect(boxesOf(cells)).toEqual([
      [0, 0, 2, 2],
      [3, 1, 1, 1],
    ]);
  });

  it("gives a matmul block its rows of A and its columns of B, once each", () => {
    const block = fullest(tilings.matmul.rungs["03_shared_tiles"]);
    expect(block.trips.map(({ used }) => areaOf(used))).toEqual([64, 64, 32]);
    expect(totalsOf(block)).toEqual({
      globalLoads: 2 * 32 * 80,
      sharedLoads: 1024 * 3 * 64,
      results: 1024,
    });
  });

  it("has the halo in the tile, or leaves it in global memory", () => {
    const { rungs } = tilings.convolution;
    expect(areasOf(fullest(rungs["03_halo_tiles"]))).toEqual([32 ** 2, 0, 28 ** 2, 25]);
    expect(areasOf(fullest(rungs["04_cached_halo"]))).toEqual([
      32 ** 2,
      36 ** 2 - 32 ** 2,
      32 ** 2,
      25,
    ]);
  });

  it("gives a cube of the stencil a halo on all six sides", () => {
    const cube = fullest(tilings.stencil.rungs["02_shared_tiles"]);
    expect(areasOf(cube).slice(0, 3)).toEqual([8 ** 3, 0, 6 ** 3]);
  });

  it("computes every cell of the stencil once", () => {
    for (const blocks of Object.values(tilings.stencil.rungs)) {
      expect(blocks.reduce((sum, block) => sum + totalsOf(block).results, 0)).toBe(18 * 18 * 15);
    }
  });
});

describe("data movement", () => {
  const lastCells = ({ frames }: Movement, name: string) =>
    frames.at(-1)?.rows.find((row) => row.name === name)?.cells ?? [];

  it("merges, and sorts", () => {
    const merge = movements.merge["01_co_rank"];
    const keys = [...lastCells(merge, "a"), ...lastCells(merge, "b")].map(Number);
    expect(lastCells(merge, "out")).toEqual(keys.sort((a, b) => a - b));
    expect(lastCells(movements.sort["01_one_bit"], "out")).toEqual(range(16));
  });

  it("has the same key at both ends of a wire", () => {
    const frames = [
      ...movements.merge["01_co_rank"].frames,
      ...movements.sort["01_one_bit"].frames,
    ];
    const ends = frames.flatMap(({ rows, wires }) =>
      wires.map(([, fromRow = 0, from = 0, toRow = 0, to = 0]) => [
        rows[fromRow]?.cells[from],
        rows[toRow]?.cells[to],
      ]),
    );
    expect(ends).toHaveLength(21 + 4 * 16);
    expect(ends.filter(([from, to]) => from !== to)).toEqual([]);
  });

  it.each(Object.entries(movements.spmv))("finds the same matrix in %s", (_, movement) => {
    expect(movement.frames[0]?.rows[1]?.cells).toEqual([3, 4, 5, null, null, 6]);
    expect(lastCells(movement, "y")).toEqual([3, 18, 7, 27, 23, 27]);
  });

  it.each(Object.entries(movements.bfs))("finds the same levels with %s", (_, movement) => {
    expect(lastCells(movement, "levels")).toEqual([0, 1, 2, 3, 1, 1, 2, 3, 2, 2, 2, 3, 3, 3, 3, 4]);
    expect(movement.links).toHaveLength(22);
  });

  it("tells what one thread does", () => {
    const [frame] = movements.sort["01_one_bit"].frames;
    expect(frame && storyOf(frame, 1)).toMatch(/^Thread 1 reads in\[1\], ones.*writes out\[8\]\.$/);
    expect(frame && storyOf(frame, 16)).toBe("Thread 16 has nothing to do.");
  });
});

describe("the FDTD field", () => {
  it("draws a cell by its sign and strength", () => {
    const cells = [0, 0.25, -7, 0].map(letterOf).join("");
    expect([...outlinesOf(cells, 2)]).toEqual([
      [6, "M1 0h1v1h-1z"],
      [-12, "M0 1h1v1h-1z"],
    ]);
  });

  it("spreads by no more than a cell a step, and leaves only through an absorber", () => {
    for (const { step, cells } of waves.runs.metal.frames.slice(0, 6)) {
      const lit = range(cells.length).filter((i) => cells[i] !== "m");
      const distances = lit.map((i) => Math.abs((i % 64) - 22) + Math.abs(Math.floor(i / 64) - 16));
      expect(Math.max(0, ...distances)).toBeLessThan(step);
    }
    const [kept = 0, left = 1] = [waves.runs.metal, waves.runs.absorber].map(
      ({ frames }) => frames.at(-1)?.strength,
    );
    expect(left).toBeLessThan(kept / 4);
  });
});
