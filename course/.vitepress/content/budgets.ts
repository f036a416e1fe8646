// A budget in the words that the grader uses for it.
import { formatCount } from "../../diagrams/common/format";
import type { Exercise, Limit } from "./exercises";
import { read } from "./files";

type Wording = Record<"one" | "many", string>;

function wordingOf(measure: string): Wording {
  const named: Record<string, Wording> = JSON.parse(read("exercises/common/measures.json"));
  const instruction = measure.match(/^ptx:(.+)/)?.[1];
  const other = instruction
    ? { one: `${instruction} instruction`, many: `${instruction} instructions` }
    : { one: `call of ${measure}`, many: `calls of ${measure}` };
  return named[measure] ?? other;
}

function limitText({ measure, at_most, at_least }: Limit): string {
  const amount = at_most ?? at_least ?? 0;
  const noun = wordingOf(measure)[amount === 1 ? "one" : "many"];
  return `at ${at_most === undefined ? "least" : "most"} ${formatCount(amount)} ${noun}`;
}

export function budgetText({ budget, cases }: Exercise): string {
  const sizes = Object.entries(cases.at(-1) ?? {}).map((size) => size.join(" = "));
  return `For ${sizes.join(", ") || "one call"}: ${budget.map(limitText).join("; ")}.`;
}
