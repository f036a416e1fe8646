// What a block loads and computes, as rectangles of cells.
import { areaOf, type Box } from "../common/boxes";

/** One plane of an array, and where the picture has it. */
export interface Panel {
  label: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One trip of a block's loop over tiles, or all of a kernel that has no such loop. */
export interface Trip {
  /** Loaded before the barrier, and so for shared memory. */
  staged: Box[];
  /** Loaded from global memory after the barrier. */
  direct: Box[];
  written: Box[];
  /** What one thread reads after the barrier, by where in global memory it came from. */
  used: Box[];
  globalLoads: number;
  sharedLoads: number;
}

export interface Block {
  index: number[];
  followed: number[];
  trips: Trip[];
}

export interface Tiling {
  panels: Panel[];
  rungs: Record<string, Block[]>;
}

export function totalsOf({ trips }: Block) {
  const sum = (count: (trip: Trip) => number) => trips.reduce((all, trip) => all + count(trip), 0);
  return {
    globalLoads: sum((trip) => trip.globalLoads),
    sharedLoads: sum((trip) => trip.sharedLoads),
    results: sum((trip) => areaOf(trip.written)),
  };
}

/** The block that stages the most, and so has the least of its halo cut off by an edge. */
export function fullestBlock(blocks: Block[]): number {
  const areas = blocks.map(({ trips }) =>
    areaOf(trips.flatMap((trip) => [...trip.staged, ...trip.direct])),
  );
  return areas.indexOf(Math.max(...areas));
}
