// The page that `warpwise run --html` writes, opened from disk in Chromium.
import { spawnSync } from "node:child_process";
import { copyFile, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { read, repository } from "../../course/.vitepress/content/files";
import {
  deliveriesOf,
  sectorsOf,
  type TracedRequest,
} from "../../course/diagrams/traced-lanes/model";
import { launchChromium, openTab, overflowOf, phone, warpwise } from "./browser";

const original = "tests/cli/programs/pictured.cu";
const source = read(original).split("\n");
const program = "<img src=x onerror=alert(1)>.cu";

let folder: string;
let browser: Browser;
let page: Page;
let faults: string[] = [];

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "warpwise-page-"));
  await copyFile(join(repository, original), join(folder, program));
  browser = await launchChromium();
});
afterAll(async () => {
  await browser.close();
  await rm(folder, { recursive: true });
});
afterEach(async () => {
  await page.close();
  expect(faults).toEqual([]);
});

async function openRun(status: number, ...words: string[]) {
  const env = { ...process.env, WARPWISE_CACHE: join(folder, "cache") };
  const run = spawnSync(warpwise, ["run", "--html", "run.html", ...words], {
    cwd: folder,
    env,
    encoding: "utf8",
  });
  expect(run.status, run.stderr).toBe(status);
  const address = pathToFileURL(join(folder, "run.html")).href;
  ({ page, faults } = await openTab(browser, address));
  await page.goto(address);
}

const lineOf = (marker: string) => source.findIndex((line) => line.includes(marker)) + 1;
const lineButton = (marker: string) =>
  page.getByRole("button", { name: `Line ${lineOf(marker)}`, exact: true });
const heatOf = (marker: string) =>
  page
    .locator("tr", { has: lineButton(marker) })
    .locator("td.heat")
    .allInnerTexts();
const region = (name: string) => page.getByRole("region", { name, exact: true });
const expectText = (selector: string) => expect.poll(() => page.locator(selector).innerText());
const expectCount = (selector: string) => expect.poll(() => page.locator(selector).count());

it("shows each line's heat, and its PTX on demand", async () => {
  await openRun(0, program);
  expect((await heatOf("// strided load"))[0]?.trim()).toBe("6 / 4");
  expect((await heatOf("// wide store"))[1]?.trim()).toBe("28");
  expect((await heatOf("// atomic"))[2]?.trim()).toBe("16");

  await lineButton("// strided load").press("Enter");
  expect(await page.locator("aside pre").isVisible()).toBe(false);
  await page.getByText("Its PTX").click();
  await expectText("aside pre").toMatch(/^ld\.global\.\w+ %\w+, \[%\w+\];$/m);
});

it("draws a chosen warp's lanes to their sectors or banks, on a phone", async () => {
  await openRun(0, "--trace", "trace.json", program);
  await page.setViewportSize(phone);
  await lineButton("// strided load").click();
  await expectCount("figure .sector").toBe(8);
  await page.getByLabel("Warp", { exact: true }).selectOption("0 of block (0,0,0)");
  await expectCount("figure .sector").toBe(4);
  await page.getByLabel("Lane", { exact: true }).press("End");
  await expectText("[role=status]").toContain("Lane 31 loads bytes 124 to 127, in sector 3.");

  await lineButton("// wide store").click();
  await expectText("[role=status]").toContain("The banks take 32 turns, where 4 would do.");
  await expectCount("figure rect.word.late").toBe(28);
  await lineButton("// atomic").click();
  await expectCount("figure .wire").toBe(16);
  await expectText("[role=status]").toMatch(/go to 2 places[^]*Lane 31 takes no part/);
  expect(await overflowOf(page)).toBe(0);

  // The drawing works its sectors and turns out from the addresses, apart from the simulator.
  const requests: TracedRequest[] = JSON.parse(
    await readFile(join(folder, "trace.json"), "utf8"),
  ).requests;
  expect(requests.length).toBe(10);
  for (const request of requests) {
    const drawn =
      request.space === "shared"
        ? new Set(deliveriesOf(request).map(({ turn }) => turn)).size
        : sectorsOf(request).length;
    expect(drawn).toBe(request.cost);
  }
});

it("gives each kernel its occupancy and its point on the roofline", async () => {
  await openRun(0, program);
  expect(await region("Occupancy").innerText()).toMatch(
    /at most 100%[^]*32 blocks[^]*4,096 bytes a block/,
  );
  // 64 threads add once, and 32 of them three times more. The two warps load 12 sectors.
  expect(await region("Roofline").innerText()).toContain(
    "384 bytes of global memory for 160 floating-point operations: 0.417",
  );
  await expect.poll(() => region("Roofline").locator("svg").textContent()).toContain("this kernel");

  await page.getByRole("button", { name: /^late/ }).click();
  expect(await region("Occupancy").innerText()).toContain("at most 50%");
  expect(await region("Roofline").innerText()).toContain("no floating-point arithmetic");
});

it("leads from a finding to its line, and follows the reader's colour scheme", async () => {
  await openRun(1, program, "--", "overrun");
  expect(await region("Findings").innerText()).toMatch(
    /error\[out-of-bounds\][^]*cudaMalloc[^]*An out-of-bounds access is/,
  );
  await page.getByRole("button", { name: /^mixed/ }).click();
  await region("Findings").getByRole("button").first().click();
  await expectText(":focus").toBe(`${lineOf("// mostly coalesced")}`);
  await expectText("tr.error").toContain("out-of-bounds");

  await page.emulateMedia({ colorScheme: "dark" });
  await expectCount("html.dark").toBe(1);
});

it("keeps source text, file names and output as text", async () => {
  await openRun(0, program);
  await page.getByLabel("Show the code around it").check();
  const text = await page.locator("main").innerText();
  for (const marker of ["attacked", "<b>"]) expect(text).toContain(source[lineOf(marker) - 1]);
  await expectText("h1").toBe(program);
  expect(await region("Output").innerText()).toContain(
    "</script></pre><img src=x onerror=alert(1)> \uFFFD {{ 6 * 7 }}",
  );
  expect(await page.title()).toBe(`${program} · Warpwise report`);
  await expectCount("img, b, main script").toBe(0);
});

it("draws the streams' timeline, for a keyboard and for a finger", async () => {
  await openRun(0, join(repository, "examples/overlap.cu"));
  await page.setViewportSize(phone);
  const drawing = region("Timeline").getByRole("application");
  expect(await drawing.locator(".name").allInnerTexts()).toEqual([
    "Host",
    "Stream 1",
    "Stream 2",
    "Stream 3",
  ]);
  await expectCount(".bar.kernel").toBe(22);
  await expectText(".about").toMatch(/^Stream 2: add_one\. An estimated .* Bound by /);

  await drawing.press("ArrowUp");
  await expectText(".about").toMatch(/host to device[^]*1,048,576 bytes[^]*Bound by the PCIe link/);
  for (const key of ["+", "+", "End"]) await drawing.press(key);
  await expectText(".about").toContain("65,536 bytes");
  await expect.poll(() => drawing.evaluate((view) => view.scrollLeft)).toBeGreaterThan(500);
  await drawing.locator(".track").last().locator(".bar").last().click();
  await expectText(".about").toMatch(/^Stream 3: copy, device to host/);
  expect(await overflowOf(page)).toBe(0);
});

it("says why --fast has no heat", async () => {
  await openRun(0, "--fast", program);
  expect(await region("Kernels").innerText()).toContain("--fast counts nothing");
});

it("shows why a program does not compile", async () => {
  await writeFile(join(folder, "broken.cu"), "#error <i>no</i>\n");
  await openRun(2, "broken.cu");
  await expectText("main").toMatch(/does not compile[^]*#error <i>no<\/i>/);
});
