// What one page shows of other pages and of the sources. It travels with that page alone.
import { type Source, sourceNamed } from "../../data/sources";
import { type Catalog, type Link, linkTo } from "./catalog";

export type Card = Link & { definition: string };

export interface References {
  cards: Card[];
  usedIn: Link[];
  exercises: (Link & { kind: string })[];
  citations: (Source & { part: string })[];
}

export function referencesOf(
  route: string,
  frontmatter: { terms?: string[]; sources?: Record<string, string> },
  { tracks, terms, exercises }: Catalog,
): References {
  const slug = terms.find((term) => term.route === route)?.slug ?? "";
  return {
    cards: (frontmatter.terms ?? [])
      .flatMap((wanted) => terms.filter((term) => term.slug === wanted))
      .map((term) => ({ ...linkTo(term), definition: term.definition })),
    usedIn: tracks
      .flatMap((track) => track.articles)
      .filter((article) => article.linkedTerms.includes(slug))
      .map(linkTo),
    exercises: exercises
      .filter(({ lesson }) => lesson.route === route)
      .map((exercise) => ({ ...linkTo(exercise), kind: exercise.kind })),
    citations: Object.entries(frontmatter.sources ?? {}).map(([name, part]) => ({
      ...sourceNamed(name),
      part,
    })),
  };
}
