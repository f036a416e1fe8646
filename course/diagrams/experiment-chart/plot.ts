import * as Plot from "@observablehq/plot";
import { formatMeasured } from "../common/format";
import {
  axisLabel,
  describe,
  distinct,
  formatValue,
  formatX,
  logTicks,
  nameOf,
  type Point,
  spacedTicks,
} from "./model";

export interface View {
  /** Every series of the quantity, so that each keeps its colour and shape when others are off. */
  series: string[];
  logX: boolean;
  logY: boolean;
  extremes: boolean;
}

const colours = [
  "accent-mark",
  "warm-mark",
  "cool-mark",
  "danger",
  "plum-mark",
  "ink",
  "olive-mark",
  "sky-mark",
  "line-strong",
];
const shapes = ["circle", "square", "triangle", "diamond", "star", "cross", "wye"] as const;
const style = { fontFamily: "inherit", fontSize: "13px", overflow: "visible" };
const linesHeight = 360;
const rowHeight = 40;
const axisHeight = 44;

export function colourOf(index: number): string {
  return `var(--${colours[index % colours.length]})`;
}

const areCases = (points: Point[]) => points.some((point) => point.x === undefined);

export function chartHeight(points: Point[]): number {
  return areCases(points) ? points.length * rowHeight + axisHeight : linesHeight;
}

/** A series' mark alone, for the key. */
export function plotKey(index: number): Element {
  const mark = { fill: colourOf(index), symbol: shapes[index % shapes.length], r: 5 };
  return Plot.dot([0], { ...mark, x: null, y: null }).plot({ width: 18, height: 18, margin: 0 });
}

function spreadOf({ extremes }: View) {
  return extremes ? (["min", "max"] as const) : (["p10", "p90"] as const);
}

interface Axis {
  scale: Plot.ScaleOptions;
  ticks: number | number[];
}

/** A logarithmic axis has no place for 0, so one that needs it is straight near there. */
function xAxis(points: Point[], view: View, length: number): Axis {
  const xs = distinct(points.map((point) => point.x ?? 0));
  const [least, most] = [Math.min(...xs), Math.max(...xs)];
  if (!view.logX || xs.length < 2) {
    return { scale: {}, ticks: Math.min(length / 70, Math.max(xs.length - 1, 1)) };
  }
  const scale: Plot.ScaleOptions = {
    type: least > 0 ? "log" : "symlog",
    constant: Math.min(...xs.filter((x) => x > 0)),
    domain: [least, most],
  };
  const { apply } = Plot.scale({ x: { ...scale, range: [0, length] } });
  const room = 14 + 7.5 * Math.max(...points.map(({ x = 0, xUnit }) => formatX(x, xUnit).length));
  const powersOfTwo = xs.filter((x) => x === 0 || Number.isInteger(Math.log2(x)));
  return { scale, ticks: spacedTicks(powersOfTwo.length > 4 ? powersOfTwo : xs, apply, room) };
}

function yAxis(values: number[], view: View): Axis {
  if (!view.logY || values.length === 0) return { scale: { zero: true, nice: true }, ticks: 6 };
  const ticks = logTicks(Math.min(...values), Math.max(...values));
  return { scale: { type: "log", domain: [ticks[0], ticks.at(-1)] }, ticks };
}

function plotLines(all: Point[], view: View, width: number): Element {
  const [low, high] = spreadOf(view);
  const points = all.filter((point) => !view.logY || point[low] > 0);
  const { quantity = "", unit = "", parameter = "", xUnit = "" } = all[0] ?? {};
  const margins = { marginLeft: 58, marginRight: 24, marginTop: 30, marginBottom: axisHeight };
  const x = xAxis(points, view, width - margins.marginLeft - margins.marginRight);
  const y = yAxis(
    points.flatMap((point) => [point[low], point[high]]),
    view,
  );
  const marksOf = (name: string) => {
    const line = points
      .filter((point) => nameOf(point) === name)
      .sort((a, b) => (a.x ?? 0) - (b.x ?? 0));
    const index = view.series.indexOf(line[0]?.series ?? "");
    const [colour, isHollow] = [colourOf(index), line[0]?.fromFile];
    return [
      Plot.areaY(line, { x: "x", y1: low, y2: high, fill: colour, fillOpacity: 0.2 }),
      Plot.ruleX(line, { x: "x", y1: low, y2: high, stroke: colour }),
      Plot.line(line, {
        x: "x",
        y: "median",
        stroke: colour,
        strokeDasharray: isHollow ? "5 4" : undefined,
      }),
      Plot.dot(line, {
        x: "x",
        y: "median",
        r: 2.5,
        symbol: shapes[index % shapes.length],
        stroke: colour,
        fill: isHollow ? "var(--surface)" : colour,
      }),
    ];
  };
  const title = (point: Point) =>
    `${nameOf(point)}\n${describe(point)}\n${formatMeasured(point[low])} to ${formatValue(point[high], unit)}`;
  return Plot.plot({
    ...{ width, height: linesHeight, style, ...margins },
    x: x.scale,
    y: y.scale,
    marks: [
      // Labels go in as `text`, since Plot drops some of a logarithmic axis's `tickFormat`.
      Plot.axisX({
        ticks: x.ticks,
        text: (value: number) => formatX(value, xUnit),
        label: axisLabel(parameter, xUnit),
        labelAnchor: "center",
        labelArrow: false,
      }),
      Plot.axisY({
        ticks: y.ticks,
        text: formatMeasured,
        label: axisLabel(quantity, unit),
        labelArrow: false,
      }),
      Plot.gridY({ ticks: y.ticks }),
      ...distinct(points.map(nameOf)).flatMap(marksOf),
      Plot.tip(points, Plot.pointer({ x: "x", y: "median", title, fill: "var(--surface)" })),
    ],
  });
}

/** Labels sit above their bars, which leaves a phone its whole width for the bars. */
function plotCases(points: Point[], view: View, width: number): Element {
  const [low, high] = spreadOf(view);
  const rows = view.series.flatMap((name) => points.filter((point) => point.series === name));
  const label = { y: nameOf, dy: -9, stroke: "var(--surface)", fill: "currentColor" };
  const inset = (height: number) => ({
    insetTop: rowHeight / 2 + 8 - height / 2,
    insetBottom: rowHeight / 2 - 8 - height / 2,
  });
  return Plot.plot({
    ...{ width, height: chartHeight(points), style },
    ...{ marginTop: 0, marginRight: 24, marginBottom: axisHeight, marginLeft: 4 },
    x: {
      label: axisLabel(points[0]?.quantity ?? "", points[0]?.unit ?? ""),
      labelAnchor: "center",
      labelArrow: false,
      ticks: 4,
      grid: true,
    },
    y: { domain: rows.map(nameOf), axis: null, padding: 0 },
    marks: [
      Plot.barX(rows, {
        x: "median",
        y: nameOf,
        fill: (point: Point) => colourOf(point.fromFile ? 1 : 0),
        rx: 2,
        ...inset(14),
      }),
      Plot.barX(rows, { x1: low, x2: high, y: nameOf, fill: "var(--ink)", ...inset(3) }),
      Plot.text(rows, { ...label, text: nameOf, frameAnchor: "left", fontWeight: 600 }),
      Plot.text(rows, {
        ...label,
        text: (point: Point) => formatMeasured(point.median),
        frameAnchor: "right",
        dx: 20,
      }),
    ],
  });
}

export function plotPoints(points: Point[], view: View, width: number): Element {
  if (points.length === 0) {
    return Plot.text(["Switch on a line."], { frameAnchor: "middle" }).plot({
      width,
      height: linesHeight,
      style,
    });
  }
  return (areCases(points) ? plotCases : plotLines)(points, view, width);
}
