// A tree of additions over one block's tile, as reduction and scan grow them.
import { range } from "../common/range";
import { warpSize } from "../common/lanes";
import { unpackRuns } from "./runs";

/** The thread adds the value at `from` to the one at `into`, which makes `value`. */
export type Addition = Record<"thread" | "into" | "from" | "value", number>;

export interface Tree {
  input: number[][];
  threads: number;
  /** Those between two barriers are a level. Each field holds the runs of all its additions. */
  levels: Record<keyof Addition, number[][]>[];
}

export function levelsOf(tree: Tree): Addition[][] {
  return tree.levels.map((level) => {
    const [into, from, value] = [level.into, level.from, level.value].map(unpackRuns);
    return unpackRuns(level.thread).map((thread, i) => ({
      thread,
      into: into?.[i] ?? 0,
      from: from?.[i] ?? 0,
      value: value?.[i] ?? 0,
    }));
  });
}

/** For each warp of the block, its lanes that add. */
export function workingLanes(level: Addition[], threads: number): number[][] {
  return range(threads / warpSize).map((warp) =>
    level
      .filter(({ thread }) => Math.floor(thread / warpSize) === warp)
      .map(({ thread }) => thread % warpSize),
  );
}

/** A warp must execute the addition if even one of its lanes has work. */
export function busyWarps(level: Addition[]): number {
  return new Set(level.map(({ thread }) => Math.floor(thread / warpSize))).size;
}
