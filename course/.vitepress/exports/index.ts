// The files that the build adds beside the pages.
import type { Catalog, Term } from "../content/catalog";
import { read } from "../content/files";
import { slugOf } from "../content/names";
import { downloads } from "../content/outline";
import { courseAsMarkdown, glossaryAsHtml } from "./books";
import { plainMarkdownOf } from "./plain-markdown";
import { terminalTextOf } from "./terminal-text";

/** The addresses that lead to an entry besides its own, as /glossary/sm does. */
export function otherSlugsOf({ title, aliases, slug }: Term): string[] {
  return [...new Set([title, ...aliases].map(slugOf))].filter((other) => other && other !== slug);
}

// A static host cannot be asked to redirect, so a page does it.
function redirectTo(slug: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=${slug}.html">
<link rel="icon" href="../logo.svg">
<title>See ${slug}</title>
<a href="${slug}.html">See ${slug}</a>
</html>
`;
}

/** By their paths in the built site. */
export function exportedFiles(catalog: Catalog): Map<string, string> {
  const { tracks, terms } = catalog;
  const articles = tracks.flatMap((track) => track.articles);
  const plainPages = new Map(
    [...articles, ...terms].map(({ route }) => [route, plainMarkdownOf(route, catalog)]),
  );
  const files = new Map([
    [downloads.course, courseAsMarkdown(catalog, plainPages)],
    [downloads.glossary, glossaryAsHtml(catalog, plainPages)],
  ]);
  for (const path of articles.flatMap((article) => article.dataFiles)) files.set(path, read(path));
  for (const { name, starter } of catalog.exercises) files.set(`exercises/${name}.cu`, starter);
  const taken = new Set(["index", ...terms.map((term) => term.slug)]);
  for (const term of terms) {
    files.set(`glossary/${term.slug}.txt`, terminalTextOf(plainPages.get(term.route) ?? ""));
    for (const other of otherSlugsOf(term).filter((slug) => !taken.has(slug))) {
      files.set(`glossary/${other}.html`, redirectTo(term.slug));
    }
  }
  return files;
}
