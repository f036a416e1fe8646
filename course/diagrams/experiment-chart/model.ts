// What the chart shows of a recording and of the reader's run, and in which words.
import { formatCount, formatMeasured } from "../common/format";
import { quoted, type Reading } from "./readings";

export const largestFileBytes = 1 << 20;

export interface Point extends Reading {
  /** False for the recording. */
  fromFile: boolean;
}

export function distinct<Value>(values: Value[]): Value[] {
  return [...new Set(values)];
}

export function formatUnit(unit: string): string {
  return unit === "us" ? "µs" : unit;
}

export function formatValue(value: number, unit: string): string {
  return `${formatMeasured(value)}${unit === "%" ? "" : "\u00a0"}${formatUnit(unit)}`.trim();
}

export function formatX(x: number, unit: string): string {
  if (unit !== "bytes") return x >= 1000 ? formatCount(Math.round(x)) : formatMeasured(x);
  const power = [3, 2, 1].find((one) => x >= 1024 ** one) ?? 0;
  return `${formatMeasured(x / 1024 ** power)}\u00a0${["B", "KiB", "MiB", "GiB"][power]}`;
}

/** The unit is left out where the ticks carry it, or where it would only repeat the name. */
export function axisLabel(name: string, unit: string): string {
  const isPlain =
    ["", "bytes", "count"].includes(unit) || name.includes(unit.replace(/^us$/, "µs"));
  return isPlain ? name : `${name} (${formatUnit(unit)})`;
}

export function spansMoreThan(factor: number, values: number[]): boolean {
  const positive = values.filter((value) => value > 0);
  return Math.max(...positive) > factor * Math.min(...positive);
}

/** The part of a file that belongs beside the recording. Throws, as the reader of files does. */
export function comparableWith(recorded: Reading[], file: Reading[]): Reading[] {
  const experiment = recorded[0]?.experiment;
  const own = file.filter((reading) => reading.experiment === experiment);
  if (own.length === 0) {
    const other = quoted(file[0]?.experiment ?? "");
    throw new Error(
      `It is a result of the experiment ${other}, and this chart is for ${experiment}.`,
    );
  }
  if (own.some((reading) => reading.gpu.startsWith("Warpwise simulated"))) {
    throw new Error("It comes from the simulator, whose times are not measurements.");
  }
  const unitsOf = ({ unit, xUnit, x }: Reading) => (x === undefined ? unit : `${unit} by ${xUnit}`);
  const shared = own.filter((reading) => {
    const twin = recorded.find((one) => one.quantity === reading.quantity);
    if (twin && unitsOf(twin) !== unitsOf(reading)) {
      throw new Error(
        `It has ${twin.quantity} in ${quoted(unitsOf(reading))}, and not in ${unitsOf(twin)}.`,
      );
    }
    return twin !== undefined;
  });
  if (shared.length === 0) throw new Error("It has none of the quantities that this chart shows.");
  return shared;
}

export function pointsOf(recorded: Reading[], file: Reading[], quantity: string): Point[] {
  return [
    ...recorded.map((reading) => ({ ...reading, fromFile: false })),
    ...file.map((reading) => ({ ...reading, fromFile: true })),
  ].filter((point) => point.quantity === quantity);
}

export function nameOf(point: Point): string {
  return point.fromFile ? `${point.series}, in the file` : point.series;
}

export function describe(point: Point): string {
  const { x, xUnit, parameter, median, unit } = point;
  const place = x === undefined ? "" : ` at ${axisLabel(parameter, xUnit)} ${formatX(x, xUnit)}`;
  return `${formatValue(median, unit)}${place}`;
}

/** For a screen reader: where each line begins and ends. */
export function inWords(points: Point[]): string {
  const lines = distinct(points.map(nameOf)).map((name) => {
    const line = points.filter((point) => nameOf(point) === name).map(describe);
    return `${name}: ${distinct([line[0], line.at(-1)]).join(", to ")}`;
  });
  return lines.join("; ") || "No line is switched on.";
}

/** Of the values that were measured, as many as fit `room` apart at the places that `at` gives. */
export function spacedTicks(values: number[], at: (value: number) => number, room: number) {
  const ticks: number[] = [];
  for (const value of distinct(values).sort((a, b) => a - b)) {
    const last = ticks.at(-1);
    if (last === undefined || at(value) - at(last) >= room) ticks.push(value);
  }
  return ticks;
}

/** Round numbers for a logarithmic axis, from just below `least` to just above `most`. */
export function logTicks(least: number, most: number): number[] {
  const steps = most > 300 * least ? [1] : most > 10 * least ? [1, 2, 5] : [1, 1.5, 2, 3, 5, 7];
  const round: number[] = [];
  for (let power = Math.floor(Math.log10(least)); power <= Math.ceil(Math.log10(most)); power++) {
    round.push(...steps.map((step) => Number(`${step}e${power}`)));
  }
  return round.filter((_, i) => (round[i + 1] ?? Infinity) > least && (round[i - 1] ?? 0) < most);
}
