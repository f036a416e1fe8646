import {
  accessesOf,
  asFloat,
  found,
  type Launch,
  launchesOf,
  launchOf,
  type Simulator,
} from "../recorded/log";
import { boxesOf } from "../common/boxes";
import { type Frame, letterOf, type Waves } from "./model";

const width = 64;
const stepsOfFrame = 3;
// The source's own cell is stronger than the rest by far, and may saturate.
const fullShade = 0.06;

function fieldAfter(launch: Launch): number[] {
  const field: number[] = [];
  for (const { place, value, writes } of accessesOf(launch, "ez")) {
    if (writes) field[place] = asFloat(value);
  }
  return field;
}

function framesOf(launches: Launch[]): Frame[] {
  const fields = launchesOf(launches, "update_e")
    .filter((_, i) => (i + 1) % stepsOfFrame === 0)
    .map(fieldAfter);
  const squaresOf = (field: number[]) => field.reduce((sum, ez) => sum + ez * ez, 0);
  const most = Math.max(...fields.map(squaresOf));
  return fields.map((field, i) => ({
    step: (i + 1) * stepsOfFrame,
    strength: Number((squaresOf(field) / most).toFixed(2)),
    cells: field.map((ez) => letterOf(ez / fullShade)).join(""),
  }));
}

function glassOf(launches: Launch[]): number[] {
  const cells = accessesOf(launchOf(launches, "update_e"), "medium")
    .filter(({ value }) => asFloat(value) < 1)
    .map(({ place }) => ({ x: place % width, y: Math.floor(place / width) }));
  return found(boxesOf(cells)[0], "glass");
}

export function record(simulator: Simulator): Waves {
  const waves: Waves = { width, glass: [], runs: {} };
  for (const [edges, absorber] of Object.entries({ absorber: 6, metal: 0 })) {
    const launches = simulator.scene(`fdtd-${absorber}`);
    waves.glass = glassOf(launches);
    waves.runs[edges] = { absorber, frames: framesOf(launches) };
  }
  return waves;
}
