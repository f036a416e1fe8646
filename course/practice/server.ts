// The page's side of the routes that docs/practice.md describes.
import { onMounted, onUnmounted, reactive, ref, shallowRef, watch } from "vue";
import { unreachable } from "../editor/run";
import { ask, status } from "../editor/server";

export interface Overview {
  folder: string;
  current: string;
  solved: string[];
}

export interface FileState {
  file: string;
  /** Null while the file is missing. */
  source: string | null;
  revision: string;
  newer_starter: boolean;
  hints: number;
}

export class Conflict extends Error {}

export const overview = shallowRef<Overview>();
/** They stay until they are dismissed, because the server tells each only once. */
export const notices = reactive<string[]>([]);
export const trouble = ref("");

export const isSolved = (route: string) =>
  overview.value?.solved.some((name) => route === `/exercises/${name}`) ?? false;

/** Throws with the server's words. */
export async function request<Answer>(method: string, route: string, body?: object) {
  const response = await ask(`exercises${route}`, { method, body: JSON.stringify(body) }).catch(
    () => Promise.reject(new Error(unreachable)),
  );
  if (!response.ok) {
    throw new (response.status === 409 ? Conflict : Error)((await response.text()).trim());
  }
  const answer: Answer & { notices: string[]; trouble: string } = await response.json();
  notices.push(...answer.notices);
  trouble.value = answer.trouble && `Your progress is not being saved: ${answer.trouble}.`;
  return answer;
}

export async function refreshOverview(): Promise<void> {
  try {
    overview.value = await request<Overview>("GET", "");
  } catch (error) {
    trouble.value = (error as Error).message;
  }
}

/** The terminal and other editors change things too, so a page in sight keeps asking. */
export function keepAsking(refresh: () => Promise<unknown>): void {
  let timer: number | undefined;
  let busy = false;
  async function tick() {
    if (busy || document.hidden || status.value?.access !== "granted") return;
    busy = true;
    await refresh().finally(() => (busy = false));
  }
  onMounted(() => {
    watch(status, tick, { immediate: true });
    timer = window.setInterval(tick, 1500);
  });
  onUnmounted(() => clearInterval(timer));
}
