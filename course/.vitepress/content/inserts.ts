// A page says @(name arguments) wherever it needs code, output or a figure, and the build fills it
// in from the repository. A name, file or row that does not exist fails the build.
import type { MarkdownRenderer } from "vitepress";
import { estimateInserts } from "./estimates";
import { homework } from "./exercises";
import { experimentInserts } from "./experiments";
import { factInserts, measurementInserts } from "./figures";
import { code, errors, output, program, script, transcript } from "./listings";
import { counted, counts, pair } from "./pairs";

type Inserts = Record<string, (...words: string[]) => string>;

const insertPattern = /@\(([^()\n]+)\)/g;

/** Quotes make one argument of several words, as in "RTX 4090". */
function wordsOf(inside: string): string[] {
  return [...inside.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}

function expand(text: string, inserts: Inserts): string {
  return text.replace(insertPattern, (whole, inside: string) => {
    const [name = "", ...words] = wordsOf(inside);
    try {
      const insert = Object.hasOwn(inserts, name) ? inserts[name] : undefined;
      if (!insert) throw new Error(`expected one of ${Object.keys(inserts).join(", ")}`);
      if (words.length < insert.length) throw new Error(`needs ${insert.length} arguments`);
      return insert(...words);
    } catch (error) {
      throw new Error(`${whole}: ${(error as Error).message}`, { cause: error });
    }
  });
}

export function expandInserts(text: string): string {
  const examples = { program, script, code, output, errors, transcript, pair, counts, counted };
  const figures = {
    ...factInserts,
    ...measurementInserts,
    ...experimentInserts,
    ...estimateInserts,
  };
  return expand(text, { ...examples, ...figures, homework });
}

/** For titles and definitions, which are shown as plain text on other pages. */
export function expandFacts(text: string): string {
  return expand(text, factInserts);
}

/** The arguments of each @(name ...) in the text. */
export function insertsIn(text: string, name: string): string[][] {
  return [...text.matchAll(insertPattern)]
    .map(([, inside = ""]) => wordsOf(inside))
    .filter((words) => words[0] === name)
    .map((words) => words.slice(1));
}

export function insertsPlugin(markdown: MarkdownRenderer): void {
  markdown.core.ruler.after("normalize", "inserts", (state) => {
    state.src = expandInserts(state.src);
  });
}
