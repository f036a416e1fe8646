// The figures that a page can take from an experiment's recording. docs/experiments.md lists them.
import { formatMeasured } from "../../diagrams/common/format";
import { formatValue } from "../../diagrams/experiment-chart/model";
import { type Reading, readExperiment, readingAt } from "../../diagrams/experiment-chart/readings";
import { read } from "./files";

export const recordingPath = (name: string) => `results/h100/experiments/${name}.csv`;

const parsed = new Map<string, Reading[]>();

export function readRecording(name: string): Reading[] {
  const text = read(recordingPath(name));
  if (!parsed.has(text)) parsed.set(text, readExperiment(text));
  return parsed.get(text) ?? [];
}

/** 4096, 4Ki, 16Mi or 1Gi, or "-" for a series that is a single reading. */
function parseX(word: string): number | undefined {
  if (word === "-") return undefined;
  const [, digits, prefix = ""] = word.match(/^(.*?)([KMG]i)?$/) ?? [];
  return Number(digits) * 1024 ** ["", "Ki", "Mi", "Gi"].indexOf(prefix);
}

function find(name: string, quantity: string, series: string, x: string): Reading {
  return readingAt(readRecording(name), quantity, series, parseX(x));
}

type TwoPoints = [
  name: string,
  quantity: string,
  series: string,
  x: string,
  other: string,
  otherX: string,
];

function mediansOf(...[name, quantity, series, x, other, otherX]: TwoPoints) {
  if (otherX === undefined) throw new Error("needs 6 arguments");
  const { median, unit } = find(name, quantity, series, x);
  return { first: median, second: find(name, quantity, other, otherX).median, unit };
}

function rerun(name: string): string {
  const { gpu, driver, cuda } = readRecording(name)[0] ?? {};
  return [
    `The recording is from an ${gpu}, with driver ${driver} and CUDA ${cuda}: ` +
      `[${name}.csv](/${recordingPath(name)}). To measure your own card, run this, and add the ` +
      "file that it writes to a chart on this page. Without a card, it prints the recording.",
    `\`\`\`sh\nwarpwise experiment ${name}\n\`\`\``,
  ].join("\n\n");
}

export const experimentInserts = {
  measured(name: string, quantity: string, series: string, x = "-") {
    const { median, unit } = find(name, quantity, series, x);
    return formatValue(median, unit);
  },
  spread(name: string, quantity: string, series: string, x = "-") {
    const { p10, p90, unit } = find(name, quantity, series, x);
    return `${formatMeasured(p10)} to ${formatValue(p90, unit)}`;
  },
  factor(...points: TwoPoints) {
    const { first, second } = mediansOf(...points);
    const ratio = first / second;
    return ratio < 100
      ? ratio.toFixed(ratio < 2 ? 2 : ratio < 10 ? 1 : 0)
      : formatMeasured(Math.round(ratio));
  },
  share(...points: TwoPoints) {
    const { first, second } = mediansOf(...points);
    const percent = (100 * first) / second;
    return `${percent.toFixed(percent < 10 ? 1 : 0)}%`;
  },
  difference(...points: TwoPoints) {
    const { first, second, unit } = mediansOf(...points);
    return formatValue(Number((first - second).toPrecision(2)), unit);
  },
  rerun,
};
