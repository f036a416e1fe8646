import { type Reading, readExperiment } from "./readings";

const files = import.meta.glob<string>("../../../results/h100/experiments/**/*.csv", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The readings of results/h100/experiments/NAME.csv, or none if there is no such file. */
export function recordingOf(name: string): Reading[] {
  const text = files[`../../../results/h100/experiments/${name}.csv`];
  return text === undefined ? [] : readExperiment(text);
}
