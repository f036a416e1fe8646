// One run of a program, as it unfolds.
import { shallowReactive } from "vue";
import { eventsOf, type Job, type RunEvent, stopRun } from "./server";

export interface Run extends RunEvent {
  job: Job;
  output: string;
  stopping: boolean;
  /** Ends the run and waits for its report, which says where the warps stood. */
  stop(): void;
  abandon(): void;
}

export const unreachable =
  "The course's server does not answer. Start `warpwise learn` again; your edit is kept.";

export function startRun(job: Job): Run {
  const connection = new AbortController();
  const run: Run = shallowReactive({
    job,
    output: "",
    stopping: false,
    stop() {
      run.stopping = true;
      if (run.run === undefined) run.abandon();
      else stopRun(run.run).catch(run.abandon);
    },
    abandon: () => connection.abort(),
  });

  async function follow(): Promise<RunEvent> {
    try {
      for await (const { output = "", ...news } of eventsOf(job, connection.signal)) {
        Object.assign(run, news, { output: run.output + output });
      }
      return run.end ? {} : { end: "failed", message: unreachable };
    } catch (error) {
      if (connection.signal.aborted) return { end: "stopped", message: "Stopped." };
      // That is what fetch throws when there is no answer.
      const message = error instanceof TypeError ? unreachable : (error as Error).message;
      return { end: "failed", message };
    }
  }
  void follow().then((ending) => Object.assign(run, ending));
  return run;
}
