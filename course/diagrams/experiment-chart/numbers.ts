// Numbers as spreadsheets write them: 1234.5, 1,234.5, 1234,5, 1.234,5, 1 234,5 and 1,2E+03.

export type DecimalMark = "." | ",";

function patternFor(decimal: DecimalMark): RegExp {
  const thousands = `[${decimal === "." ? "," : "."}\\s'’]`;
  const whole = `[1-9]\\d{0,2}(${thousands}\\d{3})+|\\d*`;
  return new RegExp(`^[-+−]?(?=[${decimal}]?\\d)(${whole})([${decimal}]\\d*)?(e[-+]?\\d+)?$`, "i");
}

const patterns = { ".": patternFor("."), ",": patternFor(",") };

/** NaN if the text is no finite number with that decimal mark. */
export function parseNumber(text: string, decimal: DecimalMark): number {
  if (!patterns[decimal].test(text)) return NaN;
  const plain = text
    .replace("−", "-")
    .replace(/[^\de+-]/gi, (mark) => (mark === decimal ? "." : ""));
  return Number.isFinite(Number(plain)) ? Number(plain) : NaN;
}

/** The mark that makes numbers of more of the cells. None if both do equally well. */
export function decimalMarkOf(cells: string[]): DecimalMark | undefined {
  const readable = (mark: DecimalMark) =>
    cells.filter((cell) => !Number.isNaN(parseNumber(cell, mark))).length;
  const lead = readable(".") - readable(",");
  return lead > 0 ? "." : lead < 0 ? "," : undefined;
}
