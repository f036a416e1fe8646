import { useData, withBase } from "vitepress";
import { computed } from "vue";
import { data as menu, type Group } from "../content/menu.data";
import { routeOf } from "../content/names";
import type { References } from "../content/references";

export const { tracks, sections, exercises } = menu;
export const articles = tracks.flatMap((track) => track.pages);

/** With ".html", so that any static host can serve it. */
export function hrefOf(route: string): string {
  return withBase(route.endsWith("/") ? route : `${route}.html`);
}

/** Where the reader is. */
export function usePlace() {
  const { page } = useData();
  const route = computed(() => routeOf(page.value.relativePath));
  const isHere = (other: { route: string }) => other.route === route.value;
  const holdsThisPage = (group: Group) => group.pages.some(isHere);
  return {
    route,
    isHere,
    inGlossary: computed(() => route.value.startsWith("/glossary/")),
    inExercises: computed(() => route.value.startsWith("/exercises/")),
    exercise: computed(() => exercises.pages.find(isHere)),
    track: computed(() => tracks.find(holdsThisPage)),
    section: computed(() => sections.find(holdsThisPage)),
    article: computed(() => articles.find(isHere)),
  };
}

/** The build adds these to each page's front matter. */
export function useReferences() {
  const { frontmatter } = useData();
  return computed<References>(
    () => frontmatter.value.references ?? { cards: [], usedIn: [], exercises: [], citations: [] },
  );
}
