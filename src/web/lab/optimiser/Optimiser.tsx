import { proxy } from "comlink";
import { type ReactNode, useState } from "react";
import type { Brief } from "../../../analysis/optimiser/brief.ts";
import type { Impossible, Optimum, TradeOff } from "../../../analysis/optimiser/optimise.ts";
import { MOST_DESIGNS } from "../../../analysis/optimiser/win-rate.ts";
import { showValue } from "../../../core/figure.ts";
import { counted, showChance } from "../../../core/wording.ts";
import { systemOf } from "../../../registry/systems.ts";
import { LabPage } from "../LabPage.tsx";
import { type Sampling, seedOf, useSampling } from "../questions.ts";
import { type JobContext, useJob } from "../threads/job.ts";
import { offThread, searchOffThread, workersOf } from "../threads/threads.ts";
import { BriefForm } from "./BriefForm.tsx";
import { Design } from "./Design.tsx";
import { TradeOffs } from "./TradeOffs.tsx";
import { briefOf, type TypedBrief, useTypedBrief } from "./typed-brief.ts";

interface Answer {
  readonly brief: Brief;
  readonly best: Optimum | Impossible;
  readonly curve?: readonly TradeOff[];
}

async function search(
  [draft, sampling]: [TypedBrief, Sampling],
  { stop, dropped, report }: JobContext<Answer>,
): Promise<Answer> {
  const brief = await briefOf(draft);
  if (brief.rival) {
    const { count, play } = workersOf(sampling.cores);
    const how = { count, seed: seedOf(sampling.seed) };
    const tell = (tried: number): void =>
      report({ share: tried / MOST_DESIGNS, words: `${counted(tried, "design")} tried` });
    return {
      brief,
      best: await searchOffThread<Answer["best"]>({ stop, dropped }, (jobs) =>
        jobs.optimiseWinRate(brief, how, proxy(play), proxy(tell)),
      ),
    };
  }
  const best = await offThread<Answer["best"]>(stop, (jobs) => jobs.optimise(brief));
  if (best.kind === "impossible") return { brief, best };
  report({ words: "Drawing the trade-off with cost…", soFar: { brief, best } });
  return { brief, best, curve: await offThread(stop, (jobs) => jobs.tradeOffs(brief)) };
}

function methodOf({ brief, best }: Answer): string {
  if (best.kind === "impossible") return "";
  if (brief.rival) return "Not proven: this is the best design that a search found. Its win rate is from fresh dice.";
  return best.optimal
    ? "Proven: no legal design within the brief does better."
    : "Not proven: the brief is so large that the search was cut short.";
}

function Conflict({ brief, best }: { brief: Brief; best: Impossible }): ReactNode {
  const { stats } = systemOf(brief.ship.system);
  const ids = [brief.goal, ...best.conflict.map(({ stat }) => stat)];
  return (
    <div role="alert" className="stack">
      <p className="lab-verdict">
        <b>No such ship.</b>
      </p>
      <p>{best.message.replace(/\w+/g, (word) => (ids.includes(word) && stats[word]?.label) || word)}</p>
    </div>
  );
}

/** What follows the best design's figure. */
function claimFor({ rival, direction }: Brief, { optimal }: Optimum): string {
  if (rival) return `of duels won against ${rival.name}.`;
  if (!optimal) return "is the best found.";
  return `at the very ${direction === "maximize" ? "most" : "least"}.`;
}

function Found({ brief, best, curve = [] }: Answer & { best: Optimum }): ReactNode {
  const [picked, pick] = useState<{ of: Brief; index: number }>();
  const chosen = picked?.of === brief ? picked.index : curve.length - 1;
  const goal = systemOf(brief.ship.system).stats[brief.goal];
  const cheaper = chosen < curve.length - 1 ? curve[chosen] : undefined;
  return (
    <>
      <p className="lab-verdict">
        <b>{goal ? `${goal.label} ${showValue((cheaper ?? best).value, goal)}` : showChance(Number(best.value))}</b>{" "}
        {cheaper ? "for less." : claimFor(brief, best)}
      </p>
      <Design ship={(cheaper ?? best).ship} start={brief.ship} stats={[brief.goal, ...Object.keys(brief.limits)]} />
      {goal && curve.length > 1 && (
        <TradeOffs curve={curve} goal={goal} chosen={chosen} onChoose={(index) => pick({ of: brief, index })} />
      )}
    </>
  );
}

export function Optimiser(): ReactNode {
  const job = useJob([useTypedBrief(), useSampling()], search);
  return (
    <LabPage job={job} question={<BriefForm />} method={methodOf}>
      {({ best, ...answer }) =>
        best.kind === "found" ? <Found {...answer} best={best} /> : <Conflict {...answer} best={best} />
      }
    </LabPage>
  );
}
