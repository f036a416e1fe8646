// Keeps the editor and the learner's file alike. When both have changed, neither text is lost.
import { onMounted, onUnmounted, reactive, watch } from "vue";
import { recall, remember } from "../editor/storage";
import { Conflict, type FileState, keepAsking, notices, request } from "./server";

interface Version {
  source: string;
  revision: string;
}

// The editor has only one kind of line end, and a file that is merely opened must not change.
const versionOf = ({ source, revision }: FileState): Version => ({
  source: (source ?? "").replace(/\r\n?/g, "\n"),
  revision,
});

function recalledDraft(key: string): Version | undefined {
  try {
    const draft = JSON.parse(recall(key) ?? "");
    return typeof draft.source === "string" ? draft : undefined;
  } catch {
    return undefined;
  }
}

export function useLearnersFile(name: string) {
  const draftKey = `exercise:${name}`;
  const file = reactive({
    state: undefined as FileState | undefined,
    text: "",
    /** What the text grew from. */
    base: { source: "", revision: "" } as Version,
    /** The file, if it has changed while the text had changes of its own. */
    rival: undefined as Version | undefined,
    beforeReset: undefined as string | undefined,
    error: "",
  });
  let writtenHere = false;
  const isSaved = () => file.text === file.base.source;
  const post = <Answer>(action: string, body = {}) =>
    request<Answer>("POST", `/${name}/${action}`, body);
  const keepCopy = async (source: string) =>
    (await post<{ kept: string }>("copies", { source })).kept;

  // One step at a time, or an old answer could be taken for a change from outside.
  let queue = Promise.resolve();
  function inTurn(step: () => Promise<unknown>) {
    return () =>
      (queue = queue.then(step).then(
        () => void (file.error = ""),
        (error: Error) => void (file.error = error.message),
      ));
  }

  /** Nothing tries these again, so their failure must outlast the next step. */
  const onRequest = (step: () => Promise<unknown>) =>
    inTurn(() => step().catch((error: Error) => notices.push(error.message)))();

  function adopt(version: Version) {
    Object.assign(file, { text: version.source, base: version, rival: undefined });
    writtenHere = false;
  }

  async function open() {
    file.state = await post<FileState>("open");
    adopt(versionOf(file.state));
    const draft = recalledDraft(draftKey);
    if (!draft || draft.source === file.text) return;
    if (draft.revision !== file.base.revision && file.base.revision) file.rival = file.base;
    file.text = draft.source;
    file.base = { ...file.base, revision: draft.revision };
  }

  async function lookAtFile() {
    file.state = await request<FileState>("GET", `/${name}`);
    const found = versionOf(file.state);
    if (file.state.source === null || found.revision === file.base.revision) {
      file.rival = undefined;
      return;
    }
    // The other editor may have saved without seeing what was typed here.
    if (isSaved() && writtenHere) {
      const kept = await keepCopy(file.text);
      notices.push(`The file was changed elsewhere. What you had typed here is kept as ${kept}.`);
    }
    if (isSaved() || found.source === file.text) adopt(found);
    else file.rival = found;
  }

  async function write() {
    if (isSaved() || file.rival) return;
    const source = file.text;
    try {
      const { revision } = await request<Version>("PUT", `/${name}`, { ...file.base, source });
      file.base = { source, revision };
      writtenHere = true;
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      await lookAtFile();
    }
  }

  async function settle(winner: "page" | "file") {
    const { rival } = file;
    if (!rival) return;
    const kept = await keepCopy(winner === "page" ? rival.source : file.text);
    notices.push(`The other text is kept as ${kept}.`);
    if (winner === "file") return adopt(rival);
    Object.assign(file, { base: rival, rival: undefined });
    await write();
  }

  async function reset() {
    const before = file.text;
    await write();
    const unsaved = isSaved() ? "" : await keepCopy(file.text);
    const state = await post<FileState & { kept: string }>("reset");
    const copies = [unsaved, state.kept].filter(Boolean).join(" and ");
    notices.push(copies ? `Your work is kept as ${copies}.` : "The file holds the starter.");
    adopt(versionOf((file.state = state)));
    file.beforeReset = before === file.text ? undefined : before;
  }

  const save = inTurn(write);
  let timer: number | undefined;
  watch([() => file.text, () => file.base], () => {
    // The browser holds what the server does not yet have.
    const draft = { source: file.text, revision: file.base.revision };
    remember(draftKey, isSaved() ? null : JSON.stringify(draft));
    clearTimeout(timer);
    if (isSaved()) return;
    file.beforeReset = undefined;
    timer = window.setTimeout(save, 800);
  });
  keepAsking(
    inTurn(async () => {
      await (file.state ? lookAtFile() : open());
      if (file.error) await write();
    }),
  );
  onMounted(() => addEventListener("blur", save));
  onUnmounted(() => {
    removeEventListener("blur", save);
    void save();
  });

  return {
    file,
    isSaved,
    save,
    reset: () => onRequest(reset),
    undoReset: () => (file.text = file.beforeReset ?? file.text),
    settle: (winner: "page" | "file") => onRequest(() => settle(winner)),
  };
}
