// The experiments' recordings, the reader of their files, and the figures that pages take from them.
import { csvParseRows, dsvFormat } from "d3-dsv";
import { randomLcg } from "d3-random";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readCatalog } from "../../course/.vitepress/content/catalog";
import { readRecording } from "../../course/.vitepress/content/experiments";
import { read, repository, stemsIn } from "../../course/.vitepress/content/files";
import { expandInserts } from "../../course/.vitepress/content/inserts";
import {
  comparableWith,
  logTicks,
  spacedTicks,
} from "../../course/diagrams/experiment-chart/model";
import { parseNumber } from "../../course/diagrams/experiment-chart/numbers";
import { medianOf, readExperiment } from "../../course/diagrams/experiment-chart/readings";

const header =
  "experiment,quantity,series,parameter,x,x_unit,median,min,p10,p90,max,unit,repeats,gpu,driver,cuda,commit";
const sample = `${header}
copy,time,up,size,1024,bytes,9.487,0.125,9.25,9.5,1234.5,us,31,Card,580.1.2,13.0,abc
copy,time,up,size,268435456,bytes,5050,5000,5010,5100,1.2e+06,us,20,Card,580.1.2,13.0,abc
copy,latency,cache,,,,30,10,20,40,50,cycles,5,Card,580.1.2,13.0,abc
`;
const readings = readExperiment(sample);

/** The sample as a spreadsheet saves it, with that separator and that form of numbers. */
function saved(separator: string, format: (value: number) => string): string {
  const isNumber = (cell: string, column: number) => column < 13 && /^\d/.test(cell);
  const rows = csvParseRows(sample, (row) =>
    row.map((cell, column) => (isNumber(cell, column) ? format(Number(cell)) : cell)),
  );
  return dsvFormat(separator).formatRows(rows);
}
const inLocale = (locale: string) => (value: number) => value.toLocaleString(locale);

describe("the reader of a result", () => {
  it("reads the layout", () => {
    expect(readings[0]).toMatchObject({ x: 1024, median: 9.487, min: 0.125, max: 1234.5 });
    expect(readings[1]).toMatchObject({ max: 1_200_000, repeats: 20, unit: "us", gpu: "Card" });
    expect(medianOf(readings, "latency", "cache")).toBe(30);
  });

  it.each(
    Object.entries({
      "a BOM and CRLF": `\uFEFF${sample.replaceAll("\n", "\r\n")}`,
      "semicolons and decimal commas": saved(";", (value) => String(value).replace(".", ",")),
      "semicolons and decimal points": saved(";", String),
      "quoted decimal commas": saved(",", inLocale("de-DE")),
      "English thousands": saved(",", inLocale("en-US")),
      "German thousands": saved(";", inLocale("de-DE")),
      "French thousands and tabs": saved("\t", inLocale("fr-FR")),
      "Swiss thousands": saved(";", inLocale("de-CH")),
      exponents: saved(";", (value) => value.toExponential().toUpperCase().replace(".", ",")),
      "a title, empty rows and a column of notes": `sep=,\nMy card\n\n${sample.replaceAll("\n", ",note\n,,,\n")}`,
      "a header in capitals and words": sample.replace(
        header,
        header.toUpperCase().replace("_", " "),
      ),
      "no-break spaces": sample.replaceAll(",up,", ",\u00a0up,"),
    }),
  )("reads the same with %s", (_, text) => expect(readExperiment(text)).toEqual(readings));

  it("reads back any number in any of these locales", () => {
    const random = randomLcg(9);
    for (const [locale, mark] of [
      ["en-US", "."],
      ["de-CH", "."],
      ["de-DE", ","],
      ["sv-SE", ","],
    ] as const) {
      const { format } = new Intl.NumberFormat(locale, { maximumSignificantDigits: 6 });
      for (let i = 0; i < 200; i++) {
        const value = Number(((random() - 0.2) * 10 ** (12 * random() - 3)).toPrecision(6));
        expect(parseNumber(format(value), mark), format(value)).toBe(value);
      }
    }
  });

  const [, firstRow = ""] = sample.split("\n");
  it.each([
    [" \n", "It is empty"],
    ["PK\x03\x04\0", "workbook"],
    ["\x89PNG\0", "not a text file"],
    ['{ "version": 1 }', "no header"],
    [read("results/h100/add.csv"), "warpwise bench"],
    [header, "no readings"],
    [sample.replace("p90", "p95"), "no column p90"],
    [sample.replace("commit", "median"), "two columns named median"],
    [sample.slice(0, -40), "Line 4 has"],
    [sample.replace("9.487", "9,487"), "Line 2 has 18 fields"],
    [sample.replace("9.487", "01. Mai"), "Line 2 has “01. Mai” under median"],
    [sample.replace("9.487", "1e999"), "under median"],
    [sample.replace("5050", ""), "Line 3 has nothing under median"],
    [sample.replace("9.487", "9487"), "On line 2, min, p10, median, p90, max are not in rising"],
    [sample + sample, "Lines 2 and 6 are for the same point"],
    [
      `${header}\n${firstRow.replace(/9\.487.*1234\.5/, "2.500,1,2,3,4")}`.replaceAll(",", ";"),
      "Line 2 has “2.500”, whose mark",
    ],
  ])("names what is wrong with file %#", (text, cause) => {
    expect(() => readExperiment(text)).toThrow(cause);
  });

  it.each([
    [sample.replaceAll("copy,", "stride,"), "the experiment “stride”, and this chart is for copy"],
    [sample.replaceAll(",us,", ",ms,"), "It has time in “ms by bytes”, and not in us by bytes"],
    [sample.replaceAll("Card", "Warpwise simulated H100"), "from the simulator"],
    [sample.replace(/copy,\w+/g, "$&s"), "none of the quantities"],
  ])("does not draw file %# beside the recording", (text, cause) => {
    expect(() => comparableWith(readings, readExperiment(text))).toThrow(cause);
  });
});

it("puts ticks at round numbers, and only where they have room", () => {
  expect(logTicks(4, 160)).toEqual([2, 5, 10, 20, 50, 100, 200]);
  expect(logTicks(0.04, 1400)).toEqual([0.01, 0.1, 1, 10, 100, 1000, 10000]);
  expect(spacedTicks([8, 1, 2, 4, 16, 2], Math.log2, 2)).toEqual([1, 4, 16]);
});

it("takes a page's figures from the recording", () => {
  const median = (series: string) =>
    Number(
      read("results/h100/experiments/graph_length.csv").match(
        `until done,${series},length,1024,kernels,([^,]*)`,
      )?.[1],
    );
  const figure = (insert: string) => parseFloat(expandInserts(`@(${insert})`).replace(",", ""));
  const [stream, graph] = [median("stream"), median("graph")];
  const start = 'graph_length "time until done"';
  expect(figure(`measured ${start} graph 1Ki`)).toBeCloseTo(graph, -0.5);
  expect(figure(`factor ${start} stream 1024 graph 1Ki`)).toBeCloseTo(stream / graph, 1);
  expect(figure(`share ${start} graph 1024 stream 1024`)).toBeCloseTo((100 * graph) / stream, 0);
  expect(figure(`difference ${start} stream 1024 graph 1024`)).toBeCloseTo(stream - graph, -2);
  expect(() => figure(`measured ${start} graph 3`)).toThrow(
    "no time until done for graph, at x = 3",
  );
});

describe("each experiment", () => {
  const names = readdirSync(join(repository, "experiments")).filter((name) =>
    existsSync(join(repository, "experiments", name, "main.cu")),
  );
  const articles = readCatalog().tracks.flatMap((track) => track.articles);

  it("has a recording, and there are no others", () => {
    expect(stemsIn("results/h100/experiments", ".csv").sort()).toEqual(names.sort());
  });

  it.each(names)("%s was repeated on an H100, and has its article", (name) => {
    const recording = readRecording(name);
    expect(comparableWith(recording, recording)).toEqual(recording);
    expect(recording.filter((row) => row.repeats < 5 || !row.gpu.includes("H100"))).toEqual([]);
    expect(articles.find(({ experiment }) => experiment === name)?.route).toBe(
      `/experiments/${name.replaceAll("_", "-")}`,
    );
  });

  it("is charted by quantities and series that it has", () => {
    const text = articles.map(({ route }) => read(`course${route}.md`)).join("\n");
    const charts = text.match(/(?<=^<ExperimentChart )[^>]*/gm) ?? [];
    expect(charts.length).toBeGreaterThanOrEqual(names.length);
    for (const chart of charts) {
      const prop = (name: string) => chart.match(`${name}="([^"]*)"`)?.[1];
      const recording = readRecording(prop("experiment") ?? "");
      const quantity = prop("quantity") ?? recording[0]?.quantity;
      const known = recording.filter((row) => row.quantity === quantity).map((row) => row.series);
      const asked = [...(prop("series") ?? "").matchAll(/'([^']*)'/g)].map(([, name]) => name);
      expect(known, chart).toEqual(expect.arrayContaining([expect.any(String), ...asked]));
    }
  });
});
