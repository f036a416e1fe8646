// Reads every lesson and glossary entry. Navigation, contents, term cards and hover definitions
// all come from this, so a new page needs no list edited.
import matter from "gray-matter";
import MarkdownIt from "markdown-it";
import { dataFilesOf, laddersChartedIn } from "./data-files";
import { type Exercise, readExercises } from "./exercises";
import { read, stemsIn } from "./files";
import { expandFacts, insertsIn } from "./inserts";
import { glossarySections, tracks } from "./outline";

export interface Link {
  route: string;
  title: string;
}

export function linkTo({ route, title }: Link): Link {
  return { route, title };
}

export interface Page extends Link {
  /** Slugs of the glossary entries that the page links to. */
  linkedTerms: string[];
}

export interface Article extends Page {
  label: string;
  description: string;
  programs: string[];
  ladders: string[];
  /** The folder of `experiments/` that it reports on. */
  experiment?: string;
  /** The files of the repository that its figures come from. */
  dataFiles: string[];
}

export interface Term extends Page {
  slug: string;
  section: string;
  aliases: string[];
  definition: string;
}

export interface Track {
  title: string;
  summary: string;
  articles: Article[];
}

export interface Catalog {
  tracks: Track[];
  terms: Term[];
  exercises: Exercise[];
}

const markdown = new MarkdownIt();
export type Token = ReturnType<typeof markdown.parse>[number];

export function plainTextOf(inline?: Token): string {
  const words = (inline?.children ?? []).map((child) =>
    child.type === "softbreak" ? " " : child.content,
  );
  return words.join("");
}

function textOfFirst(tokens: Token[], type: string): string {
  return expandFacts(plainTextOf(tokens[tokens.findIndex((token) => token.type === type) + 1]));
}

function linkedTerms(tokens: Token[]): string[] {
  const slugs = tokens
    .flatMap((token) => token.children ?? [])
    .flatMap((child) => child.attrGet("href")?.match(/^\/glossary\/([\w-]+)/)?.[1] ?? []);
  return [...new Set(slugs)];
}

function readPage(route: string) {
  const { data, content } = matter(read(`course${route}.md`));
  const tokens = markdown.parse(content, {});
  const page: Page = {
    route,
    title: textOfFirst(tokens, "heading_open"),
    linkedTerms: linkedTerms(tokens),
  };
  return { page, data, content, tokens };
}

function readTrack({ folder, title, unit, summary }: (typeof tracks)[number]): Track {
  const pages = stemsIn(`course/${folder}`, ".md").map((stem) => readPage(`/${folder}/${stem}`));
  for (const { page, data } of pages) {
    if (typeof data.order !== "number" || typeof data.description !== "string") {
      throw new Error(`course${page.route}.md needs "order" and "description" in its front matter`);
    }
  }
  const articles = pages
    .sort((a, b) => a.data.order - b.data.order)
    .map(({ page, data, content }, index) => ({
      ...page,
      label: `${unit} ${index + 1}`,
      description: data.description,
      ladders: [...new Set([data.ladder ?? [], laddersChartedIn(content)].flat())],
      experiment: data.experiment,
      dataFiles: dataFilesOf(content),
      programs: insertsIn(content, "program").flatMap((words) => words.slice(0, 1)),
    }));
  return { title, summary, articles };
}

function readTerm(slug: string): Term {
  const { page, data, tokens } = readPage(`/glossary/${slug}`);
  if (!glossarySections.includes(data.section)) {
    throw new Error(`course${page.route}.md needs a "section": ${glossarySections.join(", ")}`);
  }
  const definition = textOfFirst(tokens, "paragraph_open");
  return { ...page, slug, section: data.section, aliases: data.aliases ?? [], definition };
}

export function readCatalog(): Catalog {
  const terms = stemsIn("course/glossary", ".md")
    .filter((slug) => slug !== "index")
    .map(readTerm)
    .sort((a, b) => a.title.localeCompare(b.title, "en"));
  return { tracks: tracks.map(readTrack), terms, exercises: readExercises() };
}
