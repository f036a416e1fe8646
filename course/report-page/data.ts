// What src/report/html.cpp puts into the page. Every string may hold anything that a user wrote.
import type { InjectionKey } from "vue";
import type { TracedRequest } from "../diagrams/traced-lanes/model";

export interface Place {
  file: string;
  line: number;
}

export interface Finding {
  kind: string;
  severity: "error" | "warning" | "note";
  count: number;
  message: string;
  locations: (Place & { label: string })[];
  help: string;
  learn_more: string;
}

/** One kind of access, summed. It costs sectors, or in shared memory wavefronts. */
export interface Access {
  space: "global" | "shared";
  operation: "load" | "store";
  requests: number;
  cost: number;
  ideal: number;
  poor: boolean;
}

export interface Work {
  accesses: Access[];
  atomics: number;
  flops: number;
  warp_instructions: number;
  thread_instructions: number;
}

export interface CountedLine extends Place {
  work: Work;
  idle_lanes: boolean;
}

export interface Occupancy {
  registers: number;
  shared_bytes: number;
  blocks_by_warps: number;
  blocks_by_registers: number;
  blocks_by_shared: number;
  blocks: number;
}

export type Bound = "dram" | "l2" | "shared" | "arithmetic" | "atomics" | "latency" | "launch";

export interface Estimate {
  text: string;
  bound: Bound;
  /** How long all launches would take if each of these were all that held them back. */
  bounds: { name: Bound; label: string; ms: number; time: string }[];
}

export interface Kernel {
  name: string;
  launches: string;
  /** These three are the first launch's. */
  grid: number[];
  block: number[];
  occupancy: Occupancy;
  estimate: Estimate;
  work: Work;
  lines: CountedLine[];
  notes: Finding[];
  ptx: (Place & { instructions: string[]; left_out: number })[];
  requests: TracedRequest[];
}

/** A call of the host's or a piece of a stream's work, on the virtual clock. */
export interface Span {
  kind: "call" | "wait" | "kernel" | "copy" | "fill" | "host-function";
  name: string;
  start_ms: number;
  end_ms: number;
  stream?: number;
  alone_ms?: number;
  bound?: string;
  bytes?: number;
  graph_launch?: number;
}

export interface Timeline {
  cut_short: boolean;
  spans: Span[];
}

export interface Report {
  title: string;
  verdict: string;
  passed: boolean;
  fast: boolean;
  remarks: string[];
  findings: Finding[];
  findings_left_out: number;
  kernels: Kernel[];
  kernels_left_out: number;
  timeline: Timeline;
  output: string;
  output_left_out: number;
  compiler_output: string;
  sources: { file: string; lines: [number, string][] }[];
}

export type Sources = Map<string, Map<number, string>>;

export function sourcesOf(report: Report): Sources {
  return new Map(report.sources.map(({ file, lines }) => [file, new Map(lines)]));
}

export function isAt(place: Place | undefined) {
  return (other: Place) => other.file === place?.file && other.line === place.line;
}

export function kernelAt(report: Report, place: Place): Kernel | undefined {
  return report.kernels.find(({ lines }) => lines.some(isAt(place)));
}

export function errorsFirst(findings: Finding[]): Finding[] {
  return [...findings].sort(
    (a, b) => Number(b.severity === "error") - Number(a.severity === "error"),
  );
}

/** How a finding refers to the glossary: the course can link to it, and a lone page must quote it. */
export const glossaryKey: InjectionKey<
  (route: string) => { definition?: string; link?: { title: string; href: string } }
> = Symbol();
