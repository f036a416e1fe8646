// The site as a static host would have it: built by Node alone, under a base path.
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { preview } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { read, repository } from "../../course/.vitepress/content/files";
import { inspect, launchChromium, openTab, searchAndOpen, visit } from "./browser";

const base = "/teaching/cuda/";
const oneOfEachKind = [
  "contents.html",
  "cuda/many-blocks.html",
  "patterns/reduction.html",
  "exercises/",
  "exercises/daily-change.html",
  "glossary/",
  "glossary/memory-coalescing.html",
  "",
];

it("locks its packages to no particular registry", () => {
  expect(read("package-lock.json")).not.toContain('"resolved"');
});

it("builds with no other program on PATH, and works under a base path", async () => {
  const outDir = await mkdtemp(join(tmpdir(), "warpwise-site-"));
  onTestFinished(() => rm(outDir, { recursive: true }));
  // The whole site has been built once already, so a few of its pages will do here.
  const pages = oneOfEachKind.map((path) =>
    path.replace(/\.html$|(?<=^|\/)$/, (end) => (end ? ".md" : "index.md")),
  );
  const script = `
    import { build } from "vitepress";
    const [base, outDir, ...pages] = process.argv.slice(1);
    const onAfterConfigResolve = (site) => void Object.assign(site, { pages, ignoreDeadLinks: true });
    await build("course", { base, outDir, onAfterConfigResolve });`;
  await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "--eval", script, base, outDir, ...pages],
    { cwd: repository, env: { PATH: "" } },
  );

  const host = await preview({
    configFile: false,
    appType: "mpa",
    base,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => host.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const address = host.resolvedUrls?.local[0] ?? "";

  expect(address.endsWith(base)).toBe(true);
  const { page, faults } = await openTab(browser, address);
  for (const path of oneOfEachKind) {
    await visit(page, path);
    const { links, flaws } = await inspect(page);
    expect(flaws).toEqual([]);
    expect(links.filter((link) => !link.startsWith(address))).toEqual([]);
  }
  await visit(page, "cuda/many-blocks.html");
  const listing = page.locator("#many_blocks");
  await listing.getByText("Run it on your machine").click();
  expect(await listing.innerText()).toContain("warpwise run examples/many_blocks.cu");
  expect(await page.getByRole("button", { name: /^(Run|Edit)$/ }).count()).toBe(0);

  await visit(page, "exercises/daily-change.html");
  const starter = await page
    .getByRole("link", { name: "download the starter" })
    .getAttribute("href");
  const download = await page.request.get(starter ?? "");
  expect(await download.text()).toBe(read("exercises/daily-change/starter.cu"));
  const nextHint = page.getByRole("button", { name: /^Show hint/ });
  while (await nextHint.count()) await nextHint.click();
  await page.reload();
  await page.getByRole("button", { name: "Show the solution" }).click();
  expect(await page.getByRole("region", { name: "Solution" }).innerText()).toContain("__global__");

  await searchAndOpen(page, "coalescing", `${base}glossary/memory-coalescing`);
  await page.locator("main").getByRole("link", { name: "warp", exact: true }).first().hover();
  expect(await page.getByRole("tooltip").innerText()).toContain("A warp is a group of 32 threads");
  expect(faults).toEqual([]);
});
