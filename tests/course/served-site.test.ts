// The built site, in Chromium, as `warpwise learn` serves it.
import { readFile } from "node:fs/promises";
import type { Page, Response } from "playwright-core";
import { afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { read } from "../../course/.vitepress/content/files";
import { expandInserts } from "../../course/.vitepress/content/inserts";
import {
  desktop,
  launchChromium,
  openTab,
  overflowOf,
  phone,
  searchAndOpen,
  startLearn,
  visit,
} from "./browser";

let server: Awaited<ReturnType<typeof startLearn>>;
let page: Page;
let faults: string[];

beforeAll(async () => {
  server = await startLearn();
  return server.stop;
});
// One tab serves every test: a new one costs more than most of them do.
beforeAll(async () => {
  const browser = await launchChromium();
  ({ page, faults } = await openTab(browser, server.address));
  return () => browser.close();
});
beforeEach(() => page.setViewportSize(desktop));
afterEach(async () => {
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.mouse.move(0, 0);
  expect(faults.splice(0)).toEqual([]);
});

const expectText = (selector: string) => expect.poll(() => page.locator(selector).innerText());

describe("an experiment's chart", () => {
  it("draws the reader's file, and keeps it when a later one is refused", async () => {
    await visit(page, "experiments/graph-length.html");
    const chart = page.locator("figure.diagram").first();
    const give = (name: string, text: string, encoding: BufferEncoding) =>
      chart
        .getByLabel("Add your own file")
        .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text, encoding) });
    const dashedLines = () => expect.poll(() => chart.locator("[stroke-dasharray]").count());

    const mine = read("results/h100/experiments/graph_length.csv").replace(
      /NVIDIA[^,]*/g,
      "<b>Mine</b>",
    );
    const saved = mine.replaceAll(",", ";").replaceAll(".", ",").replaceAll("\n", "\r\n");
    await give("mine.csv", `\uFEFF${saved}`, "utf16le");
    await dashedLines().toBe(2);
    expect(await chart.getByRole("status").innerText()).toContain("on <b>Mine</b>.");

    await give("other.csv", read("results/h100/experiments/stride.csv"), "utf8");
    expect(await chart.getByRole("alert").innerText()).toMatch(/^other.csv .* experiment “stride”/);
    await dashedLines().toBe(2);
    await chart.getByRole("button", { name: "Remove the file" }).click();
    await dashedLines().toBe(0);
  });
});

describe("the site", () => {
  it("leads from the landing page through the lessons", async () => {
    await visit(page, "");
    await page.getByRole("link", { name: "Start the first lesson" }).click();
    await expectText("h1").toContain("Why GPUs");
    await page.goBack();
    await page.getByRole("link", { name: "Go straight to the code" }).click();
    await expectText("h1").toContain("A first kernel");
    await page.getByRole("link", { name: /^Next/i }).click();
    await expectText("h1").toContain("Many threads");
  });

  it("opens a route as a report prints it", async () => {
    await visit(page, "glossary/bank-conflict");
    await expectText("h1").toContain("Bank conflict");
  });

  it("leads from another name to its entry, by address and in the index", async () => {
    await page.goto("glossary/sm");
    await page.waitForURL("**/glossary/streaming-multiprocessor.html");
    await visit(page, "glossary/");
    await page
      .locator("li", { hasText: /^\s*CTA: see/ })
      .getByRole("link")
      .click();
    await expectText("h1").toContain("Cooperative thread array");
  });

  it("hands over the printable glossary and the Markdown file", async () => {
    await visit(page, "contents.html");
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "one Markdown file" }).click();
    expect(await readFile(await (await download).path(), "utf8")).toContain("</a>Many threads\n");
    await page.getByRole("link", { name: "one printable page" }).click();
    await expectText("h1").toBe("The Warpwise glossary");
  });

  it("sends the definitions only once a reader asks for one", async () => {
    // What the page before is still loading would be noted, and be gone before it is read.
    await page.goto("about:blank");
    const received: Promise<string>[] = [];
    const note = (response: Response) => received.push(response.text());
    page.on("response", note);
    onTestFinished(() => void page.off("response", note));
    const hasDefinition = async () =>
      (await Promise.all(received)).join().includes("A warp is a group of 32 threads");
    await visit(page, "glossary/lane.html");
    expect(await hasDefinition()).toBe(false);
    await page.locator("main a[href$='/warp.html']").first().focus();
    await expect.poll(hasDefinition).toBe(true);
  });

  it("says so when there is no such page", async () => {
    await visit(page, "glossary/absent");
    await expectText("h1").toBe("There is no such page");
    expect(faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
  });

  it("finds a page by its words, and an entry by another of its names", async () => {
    await visit(page, "");
    await searchAndOpen(page, "legal order", "many-blocks");
    await searchAndOpen(page, "race condition", "data-race");
    await expectText("h1").toContain("Data race");
  });

  it("switches between light and dark, and remembers", async () => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await visit(page, "");
    const light = await background();
    await page.getByRole("button", { name: "Switch between light and dark" }).click();
    await expect.poll(background).not.toBe(light);
    await visit(page, "contents.html");
    expect(await background()).not.toBe(light);
  });

  it("has a menu on a phone", async () => {
    await page.setViewportSize(phone);
    await visit(page, "");
    await page.getByRole("button", { name: "Menu" }).click();
    await page.locator("#menu").getByText("Parallel patterns").click();
    await page.locator("#menu").getByRole("link", { name: "Reduction" }).click();
    await expectText("h1").toContain("Reduction");
    expect(await page.locator("#menu").isVisible()).toBe(false);
  });

  it("hides an answer until the reader asks", async () => {
    await visit(page, "cuda/first-kernel.html");
    const answer = page.locator(".reveal").first();
    expect(await answer.innerText()).not.toContain("GPU: hello");
    await answer.getByText("Show the answer").click();
    expect(await answer.innerText()).toContain("GPU: hello");
  });

  it("marks the lines that a rung changes", async () => {
    await visit(page, "patterns/reduction.html");
    const marked = page.locator("figure", { hasText: "02_convergent.cuh" }).locator(".highlighted");
    expect(await marked.allInnerTexts()).toEqual([
      expect.stringContaining("stride /= 2"),
      expect.stringContaining("if (t < stride)"),
    ]);
  });

  it("defines a term on focus and on hover, in the words of its card", async () => {
    await visit(page, "cuda/first-kernel.html");
    const term = (name: string) => page.locator("main").getByRole("link", { name, exact: true });
    await term("kernel").focus();
    await expectText("[role=tooltip]").toContain(
      await page.locator(".card[href$='/kernel.html'] span").innerText(),
    );
    await page.keyboard.press("Escape");
    await page.getByRole("tooltip").waitFor({ state: "detached" });
    await term("nvcc").hover();
    await expectText("[role=tooltip]").toContain("nvcc is NVIDIA's compiler");
  });
});

describe("on a phone", () => {
  const diagram = (title: string) => `figure[aria-label^="${title}"]`;
  const control = (title: string, label: string) =>
    page.locator(diagram(title)).getByLabel(label, { exact: true });

  beforeEach(() => page.setViewportSize(phone));
  afterEach(async () => expect(await overflowOf(page)).toBe(0));

  it("the launch timeline loses a line without the wait", async () => {
    await visit(page, "cuda/first-kernel.html");
    await control("Two processors", "Moment").press("End");
    await expectText(".terminal").toContain("GPU: hello");
    await control("Two processors", "Call cudaDeviceSynchronize").press("Space");
    await expectText(".terminal").not.toContain("GPU: hello");
  });

  it("the launch explorer works by keyboard and by touch", async () => {
    await visit(page, "cuda/many-blocks.html");
    await control("Launch", "blockIdx.x").press("End");
    await control("Launch", "threadIdx.x").press("End");
    await expectText(".chosen-thread").toMatch(/2 × 4 \+ 3 = 11\. That is past the end/);
    await page.locator(".thread").nth(6).click();
    await expectText(".chosen-thread").toContain("1 × 4 + 2 = 6");
    await control("Launch", "Blocks").fill("1");
    await expectText(".verdict").toContain("no thread reaches the last 6 elements");
    await expectText(".chosen-thread").toContain("0 × 4 + 2 = 2");
  });

  it("the launch explorer explains a refusal, and draws the largest launch", async () => {
    await visit(page, "cuda/many-blocks.html");
    await control("Launch", "Threads per block").fill("");
    await expectText(".verdict").toContain("blockDim.x must be a whole number");
    await control("Launch", "Three dimensions").check();
    const sizes = {
      "gridDim.x": 2 ** 31 - 1,
      "gridDim.y": 65535,
      "gridDim.z": 65535,
      "blockDim.x": 32,
      "blockDim.y": 33,
    };
    for (const [label, size] of Object.entries(sizes))
      await control("Launch", label).fill(`${size}`);
    await expectText(".verdict").toContain("this one has 1,056");
    await control("Launch", "blockDim.y").press("ArrowDown");
    await control("Launch", "blockIdx.x").press("End");
    await expectText(".chosen-thread").toContain("block (2147483646,0,0)");
    expect(await page.locator(".thread").count()).toBe(1024);
  });

  it("the toy GPU gives another order", async () => {
    await visit(page, "cuda/many-blocks.html");
    const status = `${diagram("Blocks on")} [role=status]`;
    const first = await page.locator(status).innerText();
    await page.getByRole("button", { name: "Run again" }).press("Enter");
    await expectText(status).not.toBe(first);
    await control("Blocks on", "SMs").press("End");
    await expectText(diagram("Blocks on")).toContain("SM 7");
  });

  it("the trees reach one sum at two costs", async () => {
    await visit(page, "patterns/reduction.html");
    await expectText(diagram("Two trees")).toContain("55 warp instructions");
    await page.getByRole("radio", { name: "02_convergent" }).check();
    await control("Two trees", "Step").press("End");
    await expectText(diagram("Two trees")).toContain("20 warp instructions");
    expect(await page.locator(`${diagram("Two trees")} .now .value`).textContent()).toBe("512");
  });

  it("the traced lanes go to the sectors and banks of the entries' tables", async () => {
    await visit(page, "glossary/memory-coalescing.html");
    await control("Lanes to sectors", "Access").selectOption("a[i + 1] = 2;");
    await expectText(`${diagram("Lanes to")} [role=status]`).toContain(
      "5 sectors, where 4 would do: 128 of 160 bytes",
    );
    await visit(page, "glossary/bank-conflict.html");
    await control("Lanes to banks", "Access").selectOption("sum += s[32 * t];");
    await control("Lanes to banks", "Lane").press("End");
    await expectText(`${diagram("Lanes to")} [role=status]`).toContain("in bank 0, in turn 32");
  });

  it("the ladder chart shows the chosen case of the results", async () => {
    await visit(page, "patterns/reduction.html");
    const chart = page.locator(`${diagram("The reduce ladder")} svg`);
    for (const name of ["reduce_f32_2^20", "reduce_f32_2^28"]) {
      await control("The reduce ladder", "Input").selectOption(name);
      for (const variant of ["01_interleaved", "peer", "limit"]) {
        await expect
          .poll(() => chart.textContent())
          .toContain(expandInserts(`@(rate ${name} ${variant})`));
      }
    }
  });
});
