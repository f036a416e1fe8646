// The exercises' pages in Chromium, with the real server and grader, and the terminal beside them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterEach, assert, beforeAll, beforeEach, expect, it } from "vitest";
import { budgetText } from "../../course/.vitepress/content/budgets";
import { readExercises } from "../../course/.vitepress/content/exercises";
import { read } from "../../course/.vitepress/content/files";
import {
  launchChromium,
  openTab,
  overflowOf,
  paste,
  phone,
  startLearn,
  visit,
  warpwise,
} from "./browser";
import { accessibilityFlaws } from "./working";

const exercises = readExercises();
const name = "daily-change";
const chosen = exercises.find((each) => each.name === name);
assert(chosen);
const { title, starter, solution, hints } = chosen;

let browser: Browser;
let server: Awaited<ReturnType<typeof startLearn>>;
let page: Page;
let faults: string[];

beforeAll(async () => {
  server = await startLearn();
  browser = await launchChromium();
  return () => Promise.all([server.stop(), browser.close()]);
});
beforeEach(async () => {
  rmSync(server.folder, { recursive: true, force: true });
  ({ page, faults } = await openTab(browser, server.address));
  page.setDefaultTimeout(120_000);
});
afterEach(async () => {
  await page.close();
  expect(faults).toEqual([]);
});

const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
const editor = () => page.getByRole("textbox", { name: /^The text of/ });
const says = (text: string | RegExp) => page.locator("main").getByText(text).first().waitFor();
const onDisk = (path = `${name}.cu`) => readFileSync(join(server.folder, path), "utf8");
const copies = () => readdirSync(join(server.folder, "kept")).map((file) => onDisk(`kept/${file}`));
const inTerminal = (input: string, ...words: string[]) =>
  execFileSync(warpwise, ["practice", "--folder", server.folder, ...words], { input }).toString();

async function open() {
  await visit(page, server.withToken.replace("?", `exercises/${name}.html?`));
  await editor().waitFor();
}

function saveInAnotherEditor(text: string) {
  writeFileSync(join(server.folder, "new"), text);
  renameSync(join(server.folder, "new"), join(server.folder, `${name}.cu`));
}

it("links each exercise with its lesson, both ways, and sets it once in the class plan", () => {
  const built = (route: string) => read(`course/.vitepress/dist${route}.html`).split("<main")[1];
  const plan = built("/class") ?? "";
  for (const { route, lesson } of exercises) {
    expect(built(route)).toContain(`href="${lesson.route}.html"`);
    expect(built(lesson.route)).toContain(`href="${route}.html"`);
    expect(plan.split(`href="${route}.html"`).length, route).toBe(2);
  }
});

it("words a budget as the terminal does", () => {
  const env = { ...process.env, WARPWISE_NVCC: "/no/nvcc" };
  const words = ["practice", "--folder", server.folder];
  const input = "n".repeat(exercises.length - 1);
  const told = execFileSync(warpwise, words, { env, input }).toString().replace(/\s+/g, " ");
  const budgets = exercises.filter(({ budget }) => budget.length > 0).map(budgetText);
  expect(budgets).not.toEqual([]);
  expect(budgets.filter((budget) => !told.includes(budget))).toEqual([]);
});

it("grades, marks the line, gives hints one at a time, and shares it all with the terminal", async () => {
  await open();
  expect(onDisk()).toBe(starter);
  await paste(editor(), read(`exercises/${name}/wrong/usual-guard.cu`));
  await button("Grade").click();
  await says("error[out-of-bounds]");
  const marked = page.locator(".cm-line:has(.cm-lintRange-error)");
  await expect.poll(() => marked.allInnerTexts()).toContainEqual(expect.stringContaining("price["));

  await button(`Show hint 1 of ${hints.length}`).click();
  expect(await page.locator(".box:visible").count()).toBe(1);
  expect(await button("Show the solution").count()).toBe(0);
  await page.setViewportSize(phone);
  expect(await accessibilityFlaws(page, "main", true)).toEqual([]);
  expect(await overflowOf(page)).toBe(0);

  await paste(editor(), solution);
  await editor().press("Control+Enter");
  await page.getByRole("link", { name: "Next exercise" }).waitFor();
  await button("Show the solution").click();
  await says("solution.cu");
  expect(onDisk()).toBe(solution);
  expect(inTerminal("", "--list")).toMatch(/\[x\] +\d+ +daily-change/);
  expect(JSON.parse(onDisk("progress.json")).exercises[name]).toEqual({ solved: true, hints: 1 });

  await button("Reset").click();
  await says(`kept/${name}.1.cu`);
  expect([onDisk(), ...copies()]).toEqual([starter, solution]);
  await button("Undo reset").click();
  await expect.poll(onDisk).toBe(solution);

  writeFileSync(join(server.folder, "progress.json"), "{");
  await says(/progress.json is damaged/);
  await visit(page, "exercises/");
  await says(`1 of ${exercises.length} solved`);
  const row = page.locator("main li", { has: page.getByRole("img", { name: "Solved" }) });
  expect(await row.innerText()).toContain(title);
});

it("follows another editor, and loses neither text when both change", async () => {
  await open();
  saveInAnotherEditor("// one\r\n// from outside\r\n");
  await says("// from outside");
  await editor().press("Control+S");
  expect(onDisk()).toBe("// one\r\n// from outside\r\n");

  // With the server out of reach, the two changes are sure to cross.
  async function changeBoth(turn: number) {
    await page.route("**/api/exercises/**", (route) => route.abort());
    await paste(editor(), `// page ${turn}`);
    await says("Not saved.");
    saveInAnotherEditor(`// file ${turn}`);
    if (turn === 2) await page.reload();
    await page.unrouteAll();
    await says("changed elsewhere while you typed");
    expect(onDisk()).toBe(`// file ${turn}`);
  }
  await changeBoth(1);
  await button("This page's").click();
  await expect.poll(onDisk).toBe("// page 1");
  await changeBoth(2);
  await button("The file's").click();
  await says("// file 2");
  expect(copies()).toEqual(["// file 1", "// page 2"]);
  faults = faults.filter((fault) => !/ERR_FAILED|409/.test(fault));
});
