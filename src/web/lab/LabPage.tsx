/** The frame of each of the Lab's pages: a question on one side, and its answer on the other. */
import { RotateCw, Square } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../kit/Button.tsx";
import { Refusal } from "../kit/Inputs.tsx";
import type { Job } from "./threads/job.ts";

/** On a phone, a `minor` one comes after the answer. */
export function Panel({ title, minor, children }: { title: string; minor?: boolean; children: ReactNode }): ReactNode {
  return (
    <section className="lab-panel paper" aria-label={title} data-minor={minor}>
      <h2 className="rubric">{title}</h2>
      <div className="fields">{children}</div>
    </section>
  );
}

interface Props<Result> {
  readonly job: Job<Result>;
  readonly question: ReactNode;
  /** How the answer was got, shown once it is whole. */
  readonly method: (result: Result) => string;
  readonly children: (result: Result) => ReactNode;
}

export function LabPage<Result>({ job, question, method, children }: Props<Result>): ReactNode {
  const { state, result, progress, error, stale } = job;
  const working = state === "working";
  const done = [state === "stopped" && "Stopped.", result !== undefined && method(result)].filter(Boolean).join(" ");
  return (
    <div className="lab-page">
      <div className="lab-question stack">{question}</div>
      <section className="lab-answer paper" aria-label="Answer" aria-busy={working}>
        {error !== undefined ? (
          <Refusal reason={error} />
        ) : (
          <header className="lab-progress">
            {working && <progress aria-label="Progress" value={progress?.share} />}
            <p className="aside" role={working ? undefined : "status"}>
              {working ? (progress?.words ?? "Working…") : done}
            </p>
            {state !== "done" && (
              <Button icon={working ? Square : RotateCw} onPress={working ? job.stop : job.again}>
                {working ? "Stop" : "Start again"}
              </Button>
            )}
          </header>
        )}
        {result !== undefined && (
          <div className="lab-result" data-stale={stale} inert={stale}>
            {children(result)}
          </div>
        )}
      </section>
    </div>
  );
}
