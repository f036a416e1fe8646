import { provide } from "vue";
import { hrefOf, sections } from "../.vitepress/theme/navigation";
import { glossaryKey } from "../report-page/data";

/** Lets the findings within this component link to their entries. */
export function linkFindingsToGlossary(): void {
  const terms = sections.flatMap(({ pages }) => pages);
  provide(glossaryKey, (route) => {
    const term = terms.find((each) => each.route === route);
    return { link: term && { title: term.title, href: hrefOf(route) } };
  });
}
