// A block cut into tiles, as cooperative_groups::tiled_partition does it.
import { warpSize } from "../common/lanes";

export interface Place {
  tile: number;
  rank: number;
  /** The lanes of the thread's warp that are in its tile, as a shuffle's mask. */
  mask: string;
}

export function placeOf(thread: number, tileSize: number): Place {
  const rank = thread % tileSize;
  const firstLane = (thread - rank) % warpSize;
  const bits = (2 ** tileSize - 1) * 2 ** firstLane;
  return {
    tile: Math.floor(thread / tileSize),
    rank,
    mask: `0x${bits.toString(16).padStart(8, "0")}`,
  };
}
