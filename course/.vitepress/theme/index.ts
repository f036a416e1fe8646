import { inBrowser, type Theme } from "vitepress";
// VitePress's base styles for Markdown and for its search box. The layout and the look are ours.
import "vitepress/theme-without-fonts";
import { type Component, defineAsyncComponent } from "vue";
import { connect } from "../../editor/server";
import ExerciseWork from "../../practice/ExerciseWork.vue";
import CodePanel from "./components/CodePanel.vue";
import CourseMap from "./components/CourseMap.vue";
import DownloadLinks from "./components/DownloadLinks.vue";
import LandingHero from "./components/LandingHero.vue";
import TermCards from "./components/TermCards.vue";
import SiteLayout from "./components/SiteLayout.vue";
import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/eyebrow.css";
import "./styles/prose.css";
import "./styles/boxes.css";

const pageComponents = {
  CodePanel,
  CourseMap,
  DownloadLinks,
  ExerciseWork,
  LandingHero,
  TermCards,
  // These bring a whole catalog with them.
  ExerciseList: defineAsyncComponent(() => import("../../practice/ExerciseList.vue")),
  ArticleList: defineAsyncComponent(() => import("./components/ArticleList.vue")),
  GlossaryIndex: defineAsyncComponent(() => import("./components/GlossaryIndex.vue")),
};

// Any page may use any diagram by its file's name, and fetches only those that it uses.
const diagrams = import.meta.glob<Component>(["../../diagrams/*/*.vue", "!**/common/*"]);

export default {
  Layout: SiteLayout,
  enhanceApp({ app }) {
    if (inBrowser) connect();
    for (const [name, component] of Object.entries(pageComponents)) app.component(name, component);
    for (const [path, load] of Object.entries(diagrams)) {
      app.component(path.replace(/^.*\/|\.vue$/g, ""), defineAsyncComponent(load));
    }
  },
} satisfies Theme;
