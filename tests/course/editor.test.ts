// Edit, run and see, in Chromium, with the real server, compiler and simulator.
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from "vitest";
import { read } from "../../course/.vitepress/content/files";
import { launchChromium, openTab, overflowOf, paste, phone, startLearn, visit } from "./browser";
import { accessibilityFlaws } from "./working";

let browser: Browser;
let server: Awaited<ReturnType<typeof startLearn>>;
let page: Page;
let faults: string[];
let listing: Locator;

beforeAll(async () => {
  process.env.CUDA_VISIBLE_DEVICES = "-1";
  server = await startLearn();
  return server.stop;
});
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());
beforeEach(async () => {
  ({ page, faults } = await openTab(browser, server.address));
  page.setDefaultTimeout(120_000);
});
afterEach(async () => {
  await page.close();
  expect(faults).toEqual([]);
});

const button = (name: string) => listing.getByRole("button", { name, exact: true });
const editor = () => listing.getByRole("textbox", { name: /^The text of/ });
const output = () => listing.getByRole("group", { name: "Output" });
const markedLines = () => listing.locator(".cm-line:has(.cm-lintRange-error)").allInnerTexts();

/** Comes in by the printed address, as a reader does. */
async function open(path: string, example: string) {
  await visit(page, server.withToken.replace("?", `${path}?`));
  listing = page.locator(`#${example}`);
  await button("Run").waitFor();
}

const write = (source: string) => paste(editor(), source);

async function expectVerdict(text: string) {
  await listing.getByRole("status").first().filter({ hasText: text }).waitFor();
}

it("runs a lesson's program, and then the reader's edit, which outlives a reload", async () => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const hasEditor = () => fetched.some((url) => url.includes("CodeEditor"));
  const original = read("examples/many_threads.cu");
  await open("cuda/many-threads.html", "many_threads");
  expect(page.url()).toBe(`${server.address}cuda/many-threads.html`);

  await button("Run").click();
  await expectVerdict("no errors");
  expect(await output().textContent()).toBe(read("examples/many_threads.out"));
  expect(hasEditor()).toBe(false);

  await button("Edit").click();
  await write(original.replace("<<<1, 8>>>", "<<<1, eight>>>"));
  await editor().pressSequentially("// mine");
  expect(hasEditor()).toBe(true);
  await editor().press("Control+Enter");
  await expectVerdict("does not compile");
  await expect.poll(markedLines).toEqual([expect.stringContaining("<<<1, eight>>>")]);
  expect(await listing.innerText()).toContain('identifier "eight" is undefined');

  await page.reload();
  expect(await editor().innerText()).toMatch(/<<<1, eight>>>[^]*\/\/ mine/);
  await button("Reset").click();
  expect(await editor().innerText()).toContain("<<<1, 8>>>");
  await button("Undo reset").click();
  expect(await editor().innerText()).toContain("<<<1, eight>>>");
  await button("Reset").click();
  await page.reload();
  await button("Edit").click();
  expect(await editor().innerText()).toContain("<<<1, 8>>>");
});

it("shows the findings, counters and lanes of any program, and its text as text", async () => {
  await open("playground.html", "playground");
  await write(`#include <cstdio>
__device__ int numbers[256];
__global__ void spread() { numbers[8 * threadIdx.x] = 1; }
__global__ void stray() { numbers[250 + threadIdx.x] = 2; }
int main(int, char** argv) {
  printf("<img src=x>%s%c", argv[1], getchar());
  spread<<<1, 32>>>();
  stray<<<1, 32>>>();
  cudaDeviceSynchronize();
}`);
  await button("Options").click();
  await listing.getByLabel("Arguments").fill('"two words" more');
  await listing.getByLabel("standard input").fill("!");
  await button("Run").click();
  await expectVerdict("1 error");
  expect(await output().innerText()).toBe("<img src=x>two words!");
  await expect.poll(markedLines).toEqual([expect.stringContaining("void stray()")]);
  await listing.getByRole("link", { name: /out.of.bounds/i }).waitFor();

  await listing.getByRole("button", { name: /^spread/ }).click();
  expect(await listing.locator("tr.chosen").innerText()).toContain("32 / 4");
  const picture = listing.getByRole("figure", { name: "Line 3, one warp at a time" });
  expect(await picture.innerText()).toContain("32 sectors");

  await page.setViewportSize(phone);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction(
      (dark) => document.documentElement.classList.contains("dark") === dark,
      colorScheme === "dark",
    );
    expect(await accessibilityFlaws(page, "#playground", true)).toEqual([]);
  }
  expect(await overflowOf(page)).toBe(0);
});

it("shows output as it comes, and stops an endless program", async () => {
  await open("playground.html", "playground");
  await write(`#include <unistd.h>\n#include <cstdio>\nint main() { puts("begun"); pause(); }`);
  await button("Run").click();
  expect(await output().innerText()).toBe("begun\n");
  await button("Stop").click();
  await expectVerdict("Stopped.");
  expect(await button("Stop").count()).toBe(0);
});

it("passes on the server's refusals", async () => {
  await visit(page, "playground.html?token=stale");
  listing = page.locator("#playground");
  await button("Run").click();
  await expectVerdict("open the address that warpwise learn printed");

  await open("playground.html", "playground");
  await write("// long\n".repeat(40_000));
  await button("Run").click();
  await expectVerdict("longer than 256 KiB");
  expect(faults.splice(0).join()).toMatch(/403.*413/);
});

it("offers the card where there is one", async () => {
  await page.route("**/api/status.json", (route) =>
    route.fulfill({ json: { access: "granted", card: "Pretend RTX" } }),
  );
  await open("playground.html", "playground");
  await listing.getByRole("combobox", { name: "Run on" }).selectOption("Pretend RTX");
  await button("Run").click();
  await expectVerdict("could not be run");
  expect(await output().innerText()).toContain("no NVIDIA card answers here");
});
