// The figures that a page can take from the time model: its constants, and how close it comes.
import { formatMeasured, formatTime } from "../../diagrams/common/format";
import {
  errorText,
  type Mode,
  readComparison,
  scoreOf,
} from "../../diagrams/estimate-scatter/model";
import { formatValue } from "../../diagrams/experiment-chart/model";
import { read } from "./files";

export const comparisonPath = "results/simulator/estimate/comparison.csv";

export interface Constant {
  value: number;
  unit: string;
  meaning: string;
  fitted?: true;
  experiment?: string;
  /** Each name stands, in the formula, for the median of that row of the experiment. */
  rows?: Record<string, { quantity: string; series: string; x?: string }>;
  formula?: string;
}

export function readConstants(): Record<string, Record<string, Constant>> {
  return JSON.parse(read("src/analysis/h100_constants.json"));
}

function valueText({ value, unit }: Constant): string {
  if (unit === "bytes") return formatValue(value / 2 ** 20, "MiB");
  return unit === "" ? formatMeasured(value) : formatValue(value, unit);
}

function sourceText({ experiment }: Constant): string {
  const name = experiment?.split("/").at(-1)?.replaceAll("_", "-");
  return name ? `[${name.replaceAll("-", " ")}](/experiments/${name})` : "fitted";
}

function table(rows: string[][]): string {
  const [header = [], ...body] = rows;
  return [header, header.map(() => "---"), ...body]
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}

function scoreRow(label: string, half: string, mode: Mode): string[] {
  const { rungs, misses, pairs, swapped, medianError } = scoreOf(
    readComparison(read(comparisonPath), mode).filter((rung) => rung.half === half),
  );
  const share = (wrong: unknown[], all: number) =>
    `${Math.round(100 - (100 * wrong.length) / all)}% (${all - wrong.length} of ${all})`;
  return [label, share(misses, rungs), share(swapped, pairs), medianError.toFixed(2)];
}

export const estimateInserts = {
  constant(name: string) {
    const found = Object.values(readConstants()).find((section) => name in section)?.[name];
    if (!found) throw new Error("there is no such constant");
    return valueText(found);
  },
  constants(section: string) {
    const entries = readConstants()[section];
    if (!entries) throw new Error("there is no such section");
    return table([
      ["What", "Value", "From"],
      ...Object.values(entries).map((one) => [one.meaning, valueText(one), sourceText(one)]),
    ]);
  },
  scores() {
    return table([
      ["Ladders", "Rungs within a factor of 2", "Pairs in order", "Median factor of error"],
      scoreRow("Fitting half", "fitting", "checked"),
      scoreRow("**Judging half**", "judging", "checked"),
      scoreRow("The same with `--fast`", "judging", "fast"),
    ]);
  },
  estimated(caseName: string, variant: string) {
    const rung = readComparison(read(comparisonPath)).find(
      (one) => one.case === caseName && one.variant === variant,
    );
    if (!rung) throw new Error(`${comparisonPath} has no such rung`);
    const { estimatedMs, measuredMs } = rung;
    return `${formatTime(estimatedMs)} against ${formatTime(measuredMs)}, ${errorText(rung)}`;
  },
};
