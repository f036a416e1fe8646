// Every page of the built site and every diagram, in Chromium, on a phone.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterEach, beforeAll, expect, it } from "vitest";
import { read, repository } from "../../course/.vitepress/content/files";
import { downloads } from "../../course/.vitepress/content/outline";
import { desktop, inspect, launchChromium, openTab, phone, startLearn, visit } from "./browser";
import { accessibilityFlaws, workDiagram } from "./working";

const site = "course/.vitepress/dist";
const files = readdirSync(join(repository, site), { recursive: true, encoding: "utf8" });
const pages = files
  .filter((file) => file.endsWith(".html") && file !== "404.html")
  .map((file) => ({
    path: file.replace(/(?<=^|\/)index\.html$/, ""),
    html: read(`${site}/${file}`),
  }))
  .filter(({ html }) => !html.includes('http-equiv="refresh"'))
  .map(({ path, html }) => ({ path, diagrams: html.split('<figure class="diagram').length - 1 }));

type Tab = Awaited<ReturnType<typeof openTab>>;

let address: string;
// One tab moves from page to page as a reader does, and keeps axe-core loaded. The other loads afresh.
let reader: Tab;
let newcomer: Tab;

beforeAll(async () => {
  const server = await startLearn();
  address = server.address;
  return server.stop;
});
beforeAll(async () => {
  const browser = await launchChromium();
  [reader, newcomer] = [await openTab(browser, address), await openTab(browser, address)];
  for (const { page } of [reader, newcomer]) await page.setViewportSize(phone);
  await visit(reader.page, "glossary/warp.html");
  return () => browser.close();
});
afterEach(() => expect([reader, newcomer].flatMap(({ faults }) => faults.splice(0))).toEqual([]));

/** Follows a link to the page, and returns once it and its diagrams are there. */
async function follow(page: Page, path: string, diagrams: number): Promise<void> {
  const earlierTitle = await page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
    return document.title;
  }, address + path);
  await page.waitForFunction(
    ({ earlierTitle, diagrams }) =>
      document.title !== earlierTitle &&
      document.querySelectorAll(".diagram[aria-busy=false]").length === diagrams,
    { earlierTitle, diagrams },
  );
}

const seen = new Map<string, { ids: string[]; links: string[] }>();
const worked = new Set<string | null>();

/** Each diagram is worked on the first page that has it, and its colours judged in both themes. */
async function workNewDiagrams(page: Page): Promise<string[]> {
  const flaws: string[] = [];
  for (const figure of await page.$$("figure.diagram")) {
    const title = await figure.getAttribute("aria-label");
    if (worked.has(title)) continue;
    worked.add(title);
    const selector = `figure[aria-label=${JSON.stringify(title)}]`;
    const found = await accessibilityFlaws(page, selector, true);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.waitForSelector("html.dark", { state: "attached" });
    found.push(...(await workDiagram(page, figure)));
    found.push(...(await accessibilityFlaws(page, selector, true)));
    await page.emulateMedia({ colorScheme: "light" });
    await page.waitForSelector("html:not(.dark)", { state: "attached" });
    flaws.push(...found.map((flaw) => `${title}: ${flaw}`));
  }
  return flaws;
}

// The indexes fetch their lists after a link is followed, and the printable glossary is not of the app.
const isLoadedWhole = (path: string) =>
  ["contents.html", "exercises/", "glossary/", downloads.glossary].includes(path);
const isOneOfMany = (path: string) => /^(glossary|exercises)\/./.test(path);

it.each(pages)("$path opens without a flaw", async ({ path, diagrams }) => {
  const { page } = isLoadedWhole(path) ? newcomer : reader;
  // Only a fresh load shows whether the scripts agree with the built HTML. Plain entries are alike in
  // that, and so are exercises, of which other tests load one.
  if (diagrams > 0 || !isOneOfMany(path)) await visit(newcomer.page, path);
  if (!isLoadedWhole(path)) await follow(page, path, diagrams);
  expect(page.url()).toBe(address + path);

  const { flaws, ...found } = await inspect(page);
  seen.set(address + path, found);
  flaws.push(...(await accessibilityFlaws(page, "main", false)));
  if (diagrams > 0) flaws.push(...(await workNewDiagrams(page)));
  expect(flaws).toEqual([]);
});

it("has no dead link", () => {
  const targets = new Set(
    files.filter((file) => !file.endsWith(".html")).map((file) => address + file),
  );
  for (const [url, { ids }] of seen) {
    for (const target of [url, ...ids.map((id) => `${url}#${id}`)]) targets.add(target);
  }
  const dead = [...seen].flatMap(([url, { links }]) =>
    links.filter((link) => !targets.has(link)).map((link) => `${url} links to ${link}`),
  );
  expect(dead).toEqual([]);
});

it("leads from the landing page to every other", () => {
  const reached = new Set([address]);
  for (const url of reached) {
    for (const link of seen.get(url)?.links ?? []) reached.add(link.replace(/#.*/, ""));
  }
  expect(pages.filter(({ path }) => !reached.has(address + path))).toEqual([]);
});

// The other pages share their frame and their colours with these.
it.each(["light", "dark"] as const)("is readable in the %s theme", async (colorScheme) => {
  const { page } = newcomer;
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize(desktop);
  for (const path of ["", "cuda/many-threads.html", "glossary/data-race.html"]) {
    await visit(page, path);
    await inspect(page);
    expect(await accessibilityFlaws(page, "html", true), path).toEqual([]);
  }
});
