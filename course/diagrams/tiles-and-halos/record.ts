import { boxesOf, type Cell } from "../common/boxes";
import { range } from "../common/range";
import {
  type Access,
  accessesOf,
  found,
  groupsOf,
  type Launch,
  launchOf,
  namespaceOf,
  type Simulator,
} from "../recorded/log";
import type { Block, Panel, Tiling } from "./model";

/** The planes of each global array. An output may be drawn over its input. */
type Layout = Record<string, Panel[]>;

const image = [{ label: "The image", x: 0, y: 0, width: 76, height: 72 }];
const planes = range(15).map((z) => ({
  label: `z = ${z}`,
  x: 20 * (z % 5),
  y: 24 * Math.floor(z / 5),
  width: 18,
  height: 18,
}));
const scenes: Record<string, { rungs: string[]; layout: Layout }> = {
  matmul: {
    rungs: ["03_shared_tiles"],
    layout: {
      a: [{ label: "A", x: 0, y: 88, width: 80, height: 56 }],
      b: [{ label: "B", x: 85, y: 0, width: 48, height: 80 }],
      c: [{ label: "C", x: 85, y: 88, width: 48, height: 56 }],
    },
  },
  convolution: { rungs: ["03_halo_tiles", "04_cached_halo"], layout: { in: image, out: image } },
  stencil: { rungs: ["02_shared_tiles", "03_coarsened"], layout: { in: planes, out: planes } },
};

function cellOf({ array, place }: Access, layout: Layout): Cell {
  const { width, height } = found(layout[array]?.[0], `picture of ${array}`);
  const { x, y } = found(layout[array]?.[Math.floor(place / width / height)], "such plane");
  return { x: x + (place % width), y: y + (Math.floor(place / width) % height) };
}

function positionOf(index: number, [width = 1, height = 1]: number[]): number[] {
  return [index % width, Math.floor(index / width) % height, Math.floor(index / width / height)];
}

// A trip has two barriers: one after its tiles are filled, and one after they are used.
const computes = ({ barriers }: Access) => barriers % 2 === 1;
const tripOf = ({ barriers }: Access) => Math.floor(barriers / 2);

function blockOf(launch: Launch, accesses: Access[], layout: Layout): Block {
  const loads = accesses.filter(({ writes }) => !writes);
  const globalLoads = loads.filter(({ shared }) => !shared);
  const originOf = new Map(globalLoads.map((load) => [load.value, load]));
  const lastTrip = Math.max(
    ...groupsOf(globalLoads, tripOf).map(([load]) => (load ? tripOf(load) : 0)),
  );
  const busiest = groupsOf(loads.filter(computes), ({ thread }) => thread).reduce(
    (most, own) => (own.length > most.length ? own : most),
    [],
  );
  const boxes = (some: Access[]) => boxesOf(some.map((access) => cellOf(access, layout)));
  const followed = busiest[0]?.thread ?? 0;

  return {
    index: positionOf(found(accesses[0], "access").step.block, launch.grid),
    followed: positionOf(followed, launch.block),
    trips: groupsOf(accesses, (access) => Math.min(tripOf(access), lastTrip)).map((trip) => {
      const loaded = trip.filter(({ writes, shared }) => !writes && !shared);
      const used = trip.filter(
        (load) => !load.writes && computes(load) && load.thread === followed,
      );
      return {
        staged: boxes(loaded.filter((load) => !computes(load))),
        direct: boxes(loaded.filter(computes)),
        written: boxes(trip.filter(({ writes, shared }) => writes && !shared)),
        used: boxes(used.flatMap(({ value }) => originOf.get(value) ?? [])),
        globalLoads: loaded.length,
        sharedLoads: trip.filter(({ writes, shared }) => !writes && shared).length,
      };
    }),
  };
}

function blocksOf(launch: Launch, layout: Layout): Block[] {
  for (const { name, space, bytes } of launch.arrays) {
    const cells = layout[name]?.reduce((sum, { width, height }) => sum + width * height, 0);
    if (space === "global" && cells !== bytes / 4)
      throw new Error(`${name} does not fit its picture`);
  }
  return groupsOf(accessesOf(launch), ({ step }) => step.block).map((own) =>
    blockOf(launch, own, layout),
  );
}

export function record(simulator: Simulator): Record<string, Tiling> {
  return Object.fromEntries(
    Object.entries(scenes).map(([ladder, { rungs, layout }]) => {
      const launches = simulator.scene(ladder);
      const recorded = rungs.map((rung) => [
        rung,
        blocksOf(launchOf(launches, namespaceOf(rung)), layout),
      ]);
      const panels = [...new Set(Object.values(layout).flat())];
      return [ladder, { panels, rungs: Object.fromEntries(recorded) }];
    }),
  );
}
