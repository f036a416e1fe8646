// Starts what the browser tests need, and finds what is wrong with a page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { repository } from "../../course/.vitepress/content/files";

export const warpwise = join(repository, "build/bin/warpwise");
export const phone = { width: 390, height: 844 };
export const desktop = { width: 1400, height: 900 };

export function launchChromium(): Promise<Browser> {
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("no Chromium on PATH: install it, or name it in CHROMIUM");
  // No name resolves, so a request for another host is noted but never leaves this machine.
  const onlyLoopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const args = ["--disable-gpu", "--disable-quic", "--no-proxy-server", onlyLoopback];
  return chromium.launch({ executablePath, args });
}

/** Runs `warpwise learn` on a free port, with a learner's folder of its own. */
export async function startLearn() {
  const folder = mkdtempSync(join(tmpdir(), "warpwise-practice-"));
  const server = spawn(warpwise, ["learn", "--no-browser", "--port", "0", "--folder", folder], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  function stop() {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  }
  await once(server, "spawn");
  for await (const line of createInterface(server.stdout)) {
    const withToken = line.match(/http:\S+/)?.[0];
    if (withToken) return { address: new URL("/", withToken).href, withToken, folder, stop };
  }
  throw new Error("warpwise learn ended without printing its address");
}

/** A tab that notes console errors, failed requests, and any request that leaves `address`. */
export async function openTab(browser: Browser, address: string) {
  const page = await browser.newPage({ viewport: desktop, baseURL: address });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) faults.push(message.text());
  });
  page.on("response", (response) => {
    if (response.status() >= 400) faults.push(`${response.status()} for ${response.url()}`);
  });
  page.on("request", (request) => {
    if (!request.url().startsWith(address)) faults.push(`asked for ${request.url()}`);
  });
  return { page, faults };
}

/** Returns once the page and its diagrams answer to the reader. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.waitForFunction(() => {
    const app = document.querySelector("#app");
    const mounted = !app || "__vue_app__" in app;
    return (
      mounted && !document.querySelector("[aria-busy=true]") && document.fonts.status === "loaded"
    );
  });
}

/** Pastes over all of an editor's text. Typing a long one would keep Chromium busy for minutes. */
export async function paste(editor: Locator, source: string): Promise<void> {
  await editor.press("Control+A");
  await editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, source);
}

export function overflowOf(page: Page): Promise<number> {
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}

/** Unfolds the open page's boxes, and gives its anchors, its links and what looks wrong. */
export async function inspect(page: Page) {
  const { ids, links, text, captions, overflow } = await page.evaluate(() => {
    for (const box of document.querySelectorAll<HTMLDetailsElement>("main details"))
      box.open = true;
    return {
      ids: [...document.querySelectorAll("[id]")].map((element) => element.id),
      links: [...document.querySelectorAll("a")]
        .filter((a) => a.host === location.host)
        .map((a) => a.href),
      text: document.querySelector("main")?.innerText ?? "",
      captions: [...document.querySelectorAll("figcaption")].map((each) => each.innerText).join(),
      overflow: document.documentElement.scrollWidth - innerWidth,
    };
  });
  const flaws: string[] = [];
  if (overflow > 0) flaws.push("is wider than the screen");
  const unfilled = text.match(/@\(|:::|(?<!\w)\*\*\S|There is no such page/);
  if (unfilled) flaws.push(`shows "${unfilled[0]}"`);
  if (/`|\]\(/.test(captions)) flaws.push("has Markdown in a diagram's caption");
  return { ids, links, flaws };
}

export async function searchAndOpen(page: Page, query: string, result: string): Promise<void> {
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill(query);
  await page.locator(`.VPLocalSearchBox a[href*="${result}"]`).first().click();
  await page.waitForURL((url) => url.href.includes(result));
}
