// Reads an experiment's CSV file, as it was written or as a spreadsheet has saved it again.
import { dsvFormat } from "d3-dsv";
import { type DecimalMark, decimalMarkOf, parseNumber } from "./numbers";

export interface Reading {
  experiment: string;
  quantity: string;
  series: string;
  parameter: string;
  /** Absent if the series is a single reading. */
  x?: number;
  xUnit: string;
  median: number;
  min: number;
  p10: number;
  p90: number;
  max: number;
  unit: string;
  repeats: number;
  gpu: string;
  driver: string;
  cuda: string;
}

const inOrder = ["min", "p10", "median", "p90", "max"] as const;
const numeric = ["x", ...inOrder, "repeats"];
const required = [
  "experiment",
  "quantity",
  "series",
  "parameter",
  "x_unit",
  "unit",
  "gpu",
  ...numeric,
];

interface Line {
  number: number;
  cell(column: string): string;
}

/** Text from a file, short enough for a message. */
export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

function refuseOtherKinds(text: string): void {
  if (text.trim() === "") throw new Error("It is empty.");
  if (text.startsWith("PK\x03\x04")) {
    throw new Error("It is a workbook or a ZIP archive. Save it from the spreadsheet as CSV.");
  }
  if (text.includes("\0")) throw new Error("It is not a text file. The chart needs CSV.");
}

const namesIn = (row: string[]) => row.map((cell) => cell.trim().toLowerCase().replace(" ", "_"));

/** The header is the line that, split at one of the separators, names most of the columns. */
function findHeader(text: string) {
  const candidates = [",", ";", "\t"].flatMap((separator) => {
    const rows = dsvFormat(separator).parseRows(text);
    return rows.slice(0, 30).map((row, index) => {
      const names = namesIn(row);
      const missing = required.filter((column) => !names.includes(column));
      return { separator, rows, index, names, missing };
    });
  });
  const header = candidates.reduce((a, b) => (b.missing.length < a.missing.length ? b : a));
  if (header.names.includes("variant")) {
    throw new Error("It comes from warpwise bench. The chart needs one from warpwise experiment.");
  }
  if (header.missing.length > required.length / 2) {
    throw new Error("It has no header with an experiment's columns, such as quantity and median.");
  }
  if (header.missing.length > 0) throw new Error(`It has no column ${header.missing.join(", ")}.`);
  const twice = required.find(
    (name) => header.names.indexOf(name) < header.names.lastIndexOf(name),
  );
  if (twice) throw new Error(`It has two columns named ${twice}.`);
  return header;
}

function linesBelow({ rows, index, names }: ReturnType<typeof findHeader>): Line[] {
  return rows.flatMap((row, i) => {
    const isBlank = row.every((cell) => cell.trim() === "");
    if (i <= index || isBlank || namesIn(row).join() === names.join()) return [];
    const tooFew = required.some((column) => names.indexOf(column) >= row.length);
    if (tooFew || row.slice(names.length).some((cell) => cell.trim() !== "")) {
      throw new Error(
        `Line ${i + 1} has ${row.length} fields, and the header has ${names.length}.`,
      );
    }
    // The apostrophe was put there to keep a spreadsheet from seeing a formula.
    const cell = (column: string) =>
      (row[names.indexOf(column)] ?? "")
        .replace(/\s+/g, " ")
        .trim()
        .replace(/^'(?=[=+@-])/, "");
    return { number: i + 1, cell };
  });
}

function decimalMarkIn(lines: Line[], separator: string): DecimalMark {
  const cells = lines.flatMap((line) => numeric.map(line.cell));
  const mark = decimalMarkOf(cells);
  if (mark) return mark;
  const isUnclear = (cell: string) => Math.abs(parseNumber(cell, ".") - parseNumber(cell, ",")) > 0;
  const unclear = cells.find(isUnclear);
  if (unclear === undefined || (separator === "," && unclear.includes("."))) return ".";
  const line = lines[Math.floor(cells.indexOf(unclear) / numeric.length)];
  throw new Error(
    `Line ${line?.number} has ${quoted(unclear)}, whose mark may be for decimals or for thousands. ` +
      "Save the numbers in the General format.",
  );
}

function readingOf({ number: line, cell }: Line, decimal: DecimalMark): Reading {
  const number = (column: string) => {
    const value = parseNumber(cell(column), decimal);
    if (!Number.isNaN(value)) return value;
    const found = cell(column) === "" ? "nothing" : quoted(cell(column));
    throw new Error(`Line ${line} has ${found} under ${column}, where a number should be.`);
  };
  const name = (column: string) => {
    if (cell(column) === "") throw new Error(`Line ${line} has nothing under ${column}.`);
    return cell(column);
  };
  const figures = inOrder.map(number);
  const [min = 0, p10 = 0, median = 0, p90 = 0, max = 0] = figures;
  // A spreadsheet that expects decimal commas opens 9.48712 as 948,712, and this gives it away.
  if (figures.some((figure, i) => figure < (figures[i - 1] ?? figure))) {
    throw new Error(
      `On line ${line}, ${inOrder.join(", ")} are not in rising order. If a spreadsheet took ` +
        "decimal points for thousands, import the original again with English number settings.",
    );
  }
  return {
    experiment: name("experiment"),
    quantity: name("quantity"),
    series: name("series"),
    parameter: cell("parameter"),
    x: cell("parameter") === "" && cell("x") === "" ? undefined : number("x"),
    xUnit: cell("x_unit"),
    ...{ median, min, p10, p90, max },
    unit: cell("unit"),
    repeats: number("repeats"),
    gpu: name("gpu"),
    driver: cell("driver"),
    cuda: cell("cuda"),
  };
}

/** Throws an Error whose message tells the reader what is wrong with "it", the file. */
export function readExperiment(file: string): Reading[] {
  const text = file.replace(/^\uFEFF/, "");
  refuseOtherKinds(text);
  const header = findHeader(text);
  const lines = linesBelow(header);
  if (lines.length === 0) throw new Error("It has a header, but no readings.");
  const decimal = decimalMarkIn(lines, header.separator);

  const lineOfPoint = new Map<string, number>();
  return lines.map((line) => {
    const reading = readingOf(line, decimal);
    const point = JSON.stringify([reading.experiment, reading.quantity, reading.series, reading.x]);
    if (lineOfPoint.has(point)) {
      throw new Error(
        `Lines ${lineOfPoint.get(point)} and ${line.number} are for the same point. ` +
          "Keep one run in a file, and do not round the column x.",
      );
    }
    lineOfPoint.set(point, line.number);
    return reading;
  });
}

export function readingAt(all: Reading[], quantity: string, series: string, x?: number): Reading {
  const found = all.find(
    (one) => one.quantity === quantity && one.series === series && one.x === x,
  );
  if (!found) throw new Error(`there is no ${quantity} for ${series}, at x = ${x ?? "nothing"}`);
  return found;
}

export function medianOf(all: Reading[], quantity: string, series: string, x?: number): number {
  return readingAt(all, quantity, series, x).median;
}
