// What every lesson must have, and what must hold across all pages.
import matter from "gray-matter";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type Page, readCatalog } from "../../course/.vitepress/content/catalog";
import { read, repository, stemsIn } from "../../course/.vitepress/content/files";
import { insertsIn } from "../../course/.vitepress/content/inserts";
import { sourceNamed, sourcesBySubject } from "../../course/data/sources";

const { tracks, terms } = readCatalog();
const articles = tracks.flatMap((track) => track.articles);
const sourceOf = (page: Page) => matter(read(`course${page.route}.md`));
const pages = [...articles, ...terms];
const allText = pages.map((page) => sourceOf(page).content).join("\n");
const wordsIn = (text: string) => text.split(/\s+/).length;

describe.each(articles)("$route", (article) => {
  const { data, content } = sourceOf(article);

  const isLesson = !article.route.startsWith("/experiments/");

  it.runIf(isLesson)(
    "has goals, a prediction, a diagram, a self-check, terms and a way on, in that order",
    () => {
      expect(content).toMatch(
        /^::: goals$[^]*^::: predict$[^]*^::: question [^]*^<TermCards \/>$[^]*^## The way on$/m,
      );
      expect(content).toMatch(/^<(?!TermCards)[A-Z]\w+/m);
      expect(wordsIn(content)).toBeGreaterThan(700);
    },
  );

  it.runIf(article.experiment)("has the parts of a report on an experiment, in order", () => {
    expect(
      content.match(/^(## |::: (?=predict)|<(?=Exp|Term)|@\((?=rerun))[\w ]+/gm)?.join("\n"),
    ).toMatch(
      /The question[^]*predict[^]*The method[^]*rerun[^]*The result[^]*<ExperimentChart[^]*In your own code\n[^]*Limits\n[^]*TermCards[^]*The way on$/,
    );
  });

  it("links each of its terms", () => {
    expect(article.linkedTerms).toEqual(expect.arrayContaining(data.terms));
  });

  it("types no code, output or measured figure by hand", () => {
    expect(content.match(/^```(?!sh$).+/gm)).toBeNull();
    expect(content.match(/\d\s?(ms|µs|GB\/s)\b/g)).toBeNull();
  });
});

it.each(pages)("$route cites a source", (page) => {
  const names = Object.keys(sourceOf(page).data.sources ?? {});
  expect(names).not.toEqual([]);
  for (const name of names) expect(sourceNamed(name).url).toMatch(/^https?:/);
});

it("lists no source twice, by key or by address", () => {
  const listed = Object.values(sourcesBySubject)
    .flatMap((sources) => Object.entries(sources))
    .flatMap(([key, { url }]) => [key, url.replace(/\/(index\.html)?$/, "")]);
  expect(listed.filter((item, i) => listed.indexOf(item) !== i)).toEqual([]);
});

it("teaches with every example", () => {
  const text = allText + read("course/playground.md");
  const shown = [
    ...["program", "pair"].flatMap((insert) => insertsIn(text, insert).map(([name]) => name)),
    ...(allText.match(/(?<=<TracedLanes program="|@\(code examples\/)\w+/g) ?? []),
  ];
  expect(stemsIn("examples", ".cu").filter((name) => !shown.includes(name))).toEqual([]);
});

it("teaches with every diagram", () => {
  const unused = readdirSync(join(repository, "course/diagrams"))
    .filter((folder) => folder !== "common")
    .flatMap((folder) => stemsIn(`course/diagrams/${folder}`, ".vue"))
    .filter((name) => !new RegExp(`^<${name}\\b`, "m").test(allText));
  expect(unused).toEqual([]);
});
