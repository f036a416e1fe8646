// Which files of data a page draws on, for the contents to link to.
import { comparisonPath } from "./estimates";
import { experimentInserts, recordingPath } from "./experiments";
import { insertsIn } from "./inserts";
import { readTimings } from "./results";

const fileOfCase = new Map(
  Object.entries(readTimings()).flatMap(([file, rows]) => rows.map((row) => [row.case, file])),
);

function firstArguments(content: string, ...inserts: string[]): string[] {
  return inserts.flatMap((name) => insertsIn(content, name)).flatMap((words) => words.slice(0, 1));
}

export function laddersChartedIn(content: string): string[] {
  return content.match(/(?<=^<LadderChart ladder=")\w+/gm) ?? [];
}

export function dataFilesOf(content: string): string[] {
  const cases = firstArguments(content, "time", "rate", "percent", "speedup", "peak");
  const timed = [
    ...laddersChartedIn(content),
    ...cases.flatMap((name) => fileOfCase.get(name) ?? []),
  ];
  const counted = firstArguments(content, "count", "per", "compare", "counters");
  const experiments = firstArguments(content, ...Object.keys(experimentInserts));
  const quotesHardware = firstArguments(content, "gpu", "limit").length > 0;
  return [
    ...new Set([
      ...timed.map((name) => `results/h100/${name}.csv`),
      ...counted.map((ladder) => `results/simulator/${ladder}.csv`),
      ...experiments.map(recordingPath),
      ...(insertsIn(content, "scores").length > 0 ? [comparisonPath] : []),
      ...(quotesHardware ? ["course/data/hardware.json"] : []),
    ]),
  ];
}
