// The run on the virtual clock, laid out in rows. All times are estimates, in milliseconds.
import { formatMeasured, formatTime, plural } from "../diagrams/common/format";
import type { Span } from "./data";

export interface Bar {
  span: Span;
  row: number;
  /** The branches of a graph run side by side in one stream, so a row may have several levels. */
  level: number;
}

export interface Row {
  name: string;
  levels: number;
  bars: Bar[];
}

const boundNames: Record<string, string> = {
  dram: "DRAM",
  l2: "the L2 cache",
  shared: "shared memory and L1",
  launch: "the cost of starting it",
  pcie: "the PCIe link",
  pageable: "the CPU, which must copy pageable memory",
};

const lengthOf = (span: Span) => span.end_ms - span.start_ms;

export const isOnDevice = (span: Span) => span.stream !== undefined;

function rowName(stream: number | undefined): string {
  if (stream === undefined) return "Host";
  return stream === 0 ? "Default stream" : `Stream ${stream}`;
}

/** The spans come in order of their start. */
export function rowsOf(spans: Span[]): Row[] {
  const streams = [...new Set(spans.flatMap(({ stream }) => stream ?? []))].sort((a, b) => a - b);
  return [undefined, ...streams].map((stream, row) => {
    const ends: number[] = [];
    const bars = spans
      .filter((span) => span.stream === stream)
      .map((span) => {
        const free = ends.findIndex((end) => end <= span.start_ms);
        const level = free < 0 ? ends.length : free;
        ends[level] = span.end_ms;
        return { span, row, level };
      });
    return { name: rowName(stream), levels: ends.length, bars };
  });
}

/** For how long at least one of these spans is under way. */
export function busyTime(spans: Span[]): number {
  let total = 0;
  let reached = 0;
  for (const { start_ms, end_ms } of spans) {
    total += Math.max(0, end_ms - Math.max(start_ms, reached));
    reached = Math.max(reached, end_ms);
  }
  return total;
}

export const endOf = (spans: Span[]) => Math.max(0, ...spans.map(({ end_ms }) => end_ms));

export function summaryOf(spans: Span[]): string {
  const work = spans.filter((span) => isOnDevice(span) && span.kind !== "host-function");
  const busy = busyTime(work);
  const saved = work.reduce((sum, span) => sum + (span.alone_ms ?? 0), 0) - busy;
  const overlap =
    saved > busy / 100
      ? `Overlap saves ${formatTime(saved)} over doing its work one piece at a time.`
      : "Overlap saves no time.";
  return `The GPU has work under way for ${formatTime(busy)} of ${formatTime(endOf(spans))}. ${overlap}`;
}

function titleOf(span: Span): string {
  if (span.kind === "wait") return `waits in ${span.name}`;
  return span.kind === "copy" ? `copy, ${span.name}` : span.name;
}

/** What fits on a bar. */
export function labelOf(span: Span): string {
  return span.kind === "copy"
    ? span.name.replace(/^host to (?=device)|^device to (?=host)/, "to ")
    : titleOf(span);
}

export function describe(span: Span): string {
  const length = lengthOf(span);
  const sentences = [
    `${rowName(span.stream)}: ${titleOf(span)}`,
    `An estimated ${formatTime(length)}, starting at ${formatTime(span.start_ms)}`,
  ];
  if (span.bytes) {
    const rate = formatMeasured(span.bytes / length / 1e6);
    sentences.push(`${plural(span.bytes, "byte")} at ${rate}\u00a0GB/s`);
  }
  if (span.bound) sentences.push(`Bound by ${boundNames[span.bound] ?? span.bound}`);
  if (span.alone_ms && length > 1.05 * span.alone_ms) {
    sentences.push(`Alone it would take ${formatTime(span.alone_ms)}`);
  }
  if (span.graph_launch) sentences.push(`Part of graph launch ${span.graph_launch}`);
  return `${sentences.join(". ")}.`;
}

export const middleOf = (span: Span) => (span.start_ms + span.end_ms) / 2;

export function nearest(bars: Bar[], time: number): Bar | undefined {
  const distance = ({ span }: Bar) => Math.max(span.start_ms - time, time - span.end_ms);
  return [...bars].sort((a, b) => distance(a) - distance(b))[0];
}

/** Where a key leads from a bar. At an edge it stays, and other keys lead nowhere. */
export function moved(rows: Row[], from: Bar, key: string): Bar | undefined {
  const bars = rows[from.row]?.bars ?? [];
  const inRow = (offset: number) =>
    nearest(rows[from.row + offset]?.bars ?? [], middleOf(from.span));
  const moves: Record<string, () => Bar | undefined> = {
    ArrowLeft: () => bars[bars.indexOf(from) - 1],
    ArrowRight: () => bars[bars.indexOf(from) + 1],
    ArrowUp: () => inRow(-1),
    ArrowDown: () => inRow(1),
    Home: () => bars[0],
    End: () => bars.at(-1),
  };
  return moves[key] && (moves[key]() ?? from);
}

/** Round times between two others, at least `gap` apart, written with as many digits as they need. */
export function ticksBetween(from: number, to: number, gap: number): [number, string][] {
  const power = 10 ** Math.floor(Math.log10(gap));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= gap) ?? 10);
  const [unit, perMs] = step >= 0.1 ? ["ms", 1] : ["µs", 1000];
  const ticks: [number, string][] = [];
  for (let i = Math.ceil(from / step); i * step <= to; ++i) {
    const digits = (Math.abs(i) * step * perMs).toLocaleString("en-US");
    ticks.push([i * step, `${digits}\u00a0${unit}`]);
  }
  return ticks;
}
