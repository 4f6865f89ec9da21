/** An action's numbers in a few words, for a sheet, a card or a button. */
import { capitalised, counted, listed, showNumber, showSigned } from "../core/wording.ts";
import type { Action, Effect, Inflicted } from "./action.ts";
import { ABILITY_NAMES, type Ending } from "./terms.ts";

export const ENDING_WORDS: Readonly<Record<Ending, string>> = {
  "source-turn-start": "until the attacker's next turn",
  "source-turn-end": "until the attacker's next turn ends",
  "target-turn-start": "until its next turn",
  "target-turn-end": "until its next turn ends",
  saved: "until it saves",
};

function showInflicted({ id, until, rounds, escape: dc, largest }: Inflicted): string {
  const lasting = until ? ENDING_WORDS[until] : rounds && `for ${counted(rounds, "round")}`;
  return [id, largest && `if ${largest} or smaller`, lasting, dc && `(escape DC ${dc})`].filter(Boolean).join(" ");
}

function showEffect({ damage, type, plus = [], conditions = [] }: Effect): string {
  const parts = [{ damage, type }, ...plus].filter((part) => part.damage !== undefined);
  const harm = parts.map((part) => [part.damage, part.type].filter(Boolean).join(" ")).join(" + ");
  return listed([harm, ...conditions.map(showInflicted)].filter(Boolean));
}

function showSave(forced: Effect & Pick<Action, "save" | "dc" | "half">): string {
  const { save, dc, half } = forced;
  if (!save) return "";
  const against = dc === undefined ? "" : `DC ${dc} `;
  const onFailing = showEffect(forced) || "see its text";
  return `${against}${ABILITY_NAMES[save]} save or ${onFailing}${half ? ", half on a save" : ""}`;
}

function showReach({ reach, range, longRange, area = {}, targets, self, sparesAllies, requires }: Action): string[] {
  const [shape, size] = Object.entries(area)[0] ?? [];
  const ranges = [range, longRange].flatMap((feet) => (feet === undefined ? [] : showNumber(feet))).join("/");
  return [
    reach === undefined ? "" : `reach ${showNumber(reach)} ft`,
    ranges && `range ${ranges} ft`,
    size === undefined ? "" : `${showNumber(size)}-ft ${shape}`,
    targets && targets > 1 ? `${targets} targets` : "",
    self ? "on itself" : "",
    sparesAllies ? "enemies only" : "",
    requires ? `only for “${requires}”` : "",
  ];
}

function showCost({ takes = "action", legendaryCost = 1 }: Action): string {
  if (takes === "legendary") return counted(legendaryCost, "legendary action");
  return takes === "action" ? "" : takes.replace("-", " ");
}

function showLimits({ recharge, uses, per, spell, concentration }: Action): string[] {
  const level = spell === 0 ? "cantrip" : `level ${spell} spell`;
  return [
    recharge === undefined ? "" : `recharge ${recharge}${recharge < 6 ? "–6" : ""}`,
    uses === undefined ? "" : `${uses} per ${(per ?? "long-rest").replace("-", " ")}`,
    spell === undefined ? "" : level,
    concentration ? "concentration" : "",
  ];
}

/** "+5 to hit, reach 5 ft, 1d8+3 slashing". Empty for one that is only text. */
export function showAction(action: Action): string {
  const { toHit, save, onHit, heal } = action;
  return [
    toHit === undefined ? "" : `${showSigned(toHit)} to hit`,
    ...showReach(action),
    save ? showSave(action) : showEffect(action),
    onHit ? `then a ${showSave(onHit)}` : "",
    heal ? `heals ${heal}` : "",
    showCost(action),
    ...showLimits(action),
  ]
    .filter(Boolean)
    .join(", ");
}

/** An action's numbers as a sentence, and then its own text. */
export function actionInWords({ summary, text }: { summary: string; text?: string | null }): string {
  return [summary && `${capitalised(summary)}.`, text].filter(Boolean).join(" ");
}
