import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../kit/toast.ts";

export interface Progress<Result> {
  /** Left out when nobody knows how much there is to do. */
  readonly share?: number;
  readonly words: string;
  readonly soFar?: Result;
}

export interface Signals {
  /** The user has pressed Stop, and wants whatever there is so far. It is also aborted when the job is dropped. */
  readonly stop: AbortSignal;
  /** Nobody wants the answer any more. */
  readonly dropped: AbortSignal;
}

export interface JobContext<Result> extends Signals {
  report(progress: Progress<Result>): void;
}

interface JobState<Result> {
  readonly state: "working" | "done" | "stopped" | "failed";
  /** While it works, this may be the answer to the question before, so that the page does not jump. */
  readonly result?: Result;
  readonly stale?: boolean;
  readonly progress?: Progress<Result>;
  readonly error?: string;
}

export interface Job<Result> extends JobState<Result> {
  stop(): void;
  again(): void;
}

/** Long enough to let a number be typed. */
const SETTLE_MS = 180;
const BETWEEN_REPORTS_MS = 150;

/** Does `work` at once, and again whenever `question` changes. `question` is plain data, and all that `work` rests on. */
export function useJob<Question, Result>(
  question: Question,
  work: (question: Question, context: JobContext<Result>) => Promise<Result>,
): Job<Result> {
  const [round, setRound] = useState(0);
  const key = JSON.stringify([question, round]);
  const [job, setJob] = useState<JobState<Result> & { key?: string }>({ state: "working" });
  const stopping = useRef<AbortController>(undefined);
  useEffect(() => {
    const stop = new AbortController();
    const drop = new AbortController();
    let reported = 0;
    let hasEnded = false;
    let soFar: Result | undefined;
    function report(progress: Progress<Result>): void {
      // A thread's reports come by a channel of their own, so its last can arrive after its answer.
      if (hasEnded) return;
      soFar = progress.soFar ?? soFar;
      if (stop.signal.aborted || (progress.share !== undefined && performance.now() < reported + BETWEEN_REPORTS_MS))
        return;
      reported = performance.now();
      setJob(({ result }) => ({ key, state: "working", progress, result: soFar ?? result, stale: !soFar }));
    }
    async function run(): Promise<void> {
      const ended = await work(question, { stop: stop.signal, dropped: drop.signal, report }).then(
        (result): JobState<Result> => ({ state: stop.signal.aborted ? "stopped" : "done", result }),
        (error): JobState<Result> =>
          stop.signal.aborted ? { state: "stopped", result: soFar } : { state: "failed", error: messageOf(error) },
      );
      hasEnded = true;
      if (!drop.signal.aborted) setJob({ key, ...ended });
    }
    const timer = setTimeout(run, stopping.current ? SETTLE_MS : 0);
    stopping.current = stop;
    return () => {
      clearTimeout(timer);
      drop.abort();
      stop.abort();
    };
  }, [key]);
  return {
    ...(job.key === key ? job : { state: "working", result: job.result, stale: true }),
    stop(): void {
      stopping.current?.abort();
      setJob((now) => ({ ...now, progress: { words: "Stopping…" } }));
    },
    again: () => setRound(round + 1),
  };
}
