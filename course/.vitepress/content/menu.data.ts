// The little of the catalog that every page needs: the titles, in their groups.
import { type Link, linkTo, readCatalog } from "./catalog";
import { glossarySections } from "./outline";

export interface Group {
  title: string;
  pages: (Link & { label?: string })[];
}

export declare const data: { tracks: Group[]; sections: Group[]; exercises: Group };

export default {
  watch: ["../../*/*.md"],
  load(): typeof data {
    const { tracks, terms, exercises } = readCatalog();
    return {
      tracks: tracks.map(({ title, articles }) => ({
        title,
        pages: articles.map((article) => ({ ...linkTo(article), label: article.label })),
      })),
      sections: glossarySections.map((title) => ({
        title,
        pages: terms.filter((term) => term.section === title).map(linkTo),
      })),
      exercises: {
        title: "Exercises",
        pages: exercises.map((each, i) => ({ ...linkTo(each), label: `Exercise ${i + 1}` })),
      },
    };
  },
};
