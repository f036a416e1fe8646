// The page's side of what docs/server.md describes.
import { withBase } from "vitepress";
import { shallowRef } from "vue";
import type { Finding, Report } from "../report-page/data";
import { recall, remember } from "./storage";

export interface Status {
  /** "denied" is `warpwise learn` without its token. */
  access: "static" | "denied" | "granted";
  card?: string;
}

export interface Job {
  name: string;
  source: string;
  input: string;
  arguments: string[];
  flags: string[];
  seed?: number;
  debug: boolean;
  gpu: boolean;
  /** The source is then graded, and not run. */
  exercise?: string;
}

export interface Verdict {
  file: string;
  passed: boolean;
  reason: string;
  case: string;
  compiler_output: string;
  output: string;
  findings: Finding[];
  budget: { measure: string; text: string; spent: number; met: boolean }[];
}

export interface RunEvent {
  run?: number;
  stage?: "running";
  output?: string;
  report?: Report;
  verdict?: Verdict;
  compile_seconds?: number;
  run_seconds?: number;
  end?: "finished" | "stopped" | "time" | "memory" | "output" | "failed";
  message?: string;
}

/** Undefined until the host has answered. */
export const status = shallowRef<Status>();

let token: string | null = null;

export function ask(route: string, request: RequestInit = {}, key = token): Promise<Response> {
  const headers: HeadersInit = key ? { Authorization: `Bearer ${key}` } : {};
  return fetch(withBase(`/api/${route}`), { ...request, headers });
}

async function statusWith(key: string | null): Promise<Status> {
  try {
    return await (await ask("status.json", { cache: "no-store" }, key)).json();
  } catch {
    return status.value ?? { access: "static" };
  }
}

/** Only a token that works is kept, so an old address cannot displace the present one. */
async function findToken(offered: string | null): Promise<void> {
  for (const key of new Set([offered, recall("token")].filter((each) => each !== null))) {
    const found = await statusWith(key);
    if (found.access !== "granted") continue;
    remember("token", (token = key));
    status.value = found;
    return;
  }
  status.value = await statusWith(null);
}

/** Takes the token out of the address, where it would be copied along with a link. */
export function connect(): void {
  const address = new URL(location.href);
  const offered = address.searchParams.get("token");
  if (offered !== null) {
    address.searchParams.delete("token");
    history.replaceState(history.state, "", address);
  }
  void findToken(offered?.match(/^\w+/)?.[0] ?? null);
  // A restarted server opens a new tab, and this one then hears of the new token.
  addEventListener("storage", ({ key }) => key?.endsWith(":token") && findToken(null));
}

/** Throws, with the server's words, if the job is refused. */
export async function* eventsOf(job: Job, signal: AbortSignal): AsyncGenerator<RunEvent> {
  const response = await ask("runs", { method: "POST", body: JSON.stringify(job), signal });
  if (!response.ok || !response.body) throw new Error((await response.text()).trim());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const [first, ...others] = piece.value.split("\n");
    unfinished += first;
    for (const next of others) {
      yield JSON.parse(unfinished);
      unfinished = next;
    }
  }
}

export function stopRun(id: number): Promise<Response> {
  return ask(`runs/${id}`, { method: "DELETE" });
}
