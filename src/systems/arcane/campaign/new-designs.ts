/** A new arcane design: its plans, its shakedown, and copies once it is proven. */
import { fromStat, RULING } from "../../../core/origin.ts";
import { trace } from "../../../core/trace.ts";
import { counted, showChance } from "../../../core/wording.ts";
import { applyEdits } from "../../../journal/edits.ts";
import { withoutCondition } from "../../../ship/condition.ts";
import type { Estimate } from "../../../ship/condition-sheet.ts";
import { numberOn } from "../../../ship/summary.ts";
import { type Args, positional, type ShipDeed, shipDeed, textParam, wholeParam } from "../../../upkeep/deed.ts";
import type { ShipDraft } from "../../../upkeep/draft.ts";
import { enrol } from "../../../upkeep/enrol.ts";
import { continued } from "../../../upkeep/estimates.ts";
import {
  daysFigure,
  editsFor,
  startJob,
  TERMS,
  type Terms,
  termsOf,
  whyNotFree,
  whyNotInYard,
} from "../../../upkeep/jobs.ts";
import { type Refusal, Refused, refusal } from "../../../upkeep/refusal.ts";
import type { Job } from "../../../upkeep/state.ts";
import { hasVerdict } from "../design/architecture.ts";
import { SALARY, SURCHARGE } from "../design/bill.ts";
import { Design } from "../design/design.ts";
import { PLANS_ROLL, rollChecks, SHAKEDOWN_ROLL } from "../design/rolls.ts";
import type { ArcaneShip } from "../design/ship.ts";
import { proofsWanted, recordProof } from "./proofs.ts";

type Her = ShipDraft<ArcaneShip>;

export function building({ sheet }: Her): Estimate {
  return { cost: continued(sheet, "totalCost"), days: continued(sheet, "buildDays") };
}

function salaryFor(ship: ArcaneShip, days: number): number {
  return days * (new Design(ship).fillIn("shipwright-wage").value ?? 0);
}

export function finished(her: Her, { deed }: Job): void {
  const { record } = her;
  // The sheet's bill includes the salary for the plans, which building her must not charge again.
  if (deed === "plans") record.paid = Math.max(record.paid, salaryFor(her.ship, her.stat("planDays") ?? 0));
  if (deed === "shakedown") recordProof(her);
}

const PLAN_PARAMS = {
  shipwright: textParam("Shipwright's name"),
  skill: wholeParam("Profession (shipwright) bonus", { min: -1000, max: 1000 }),
  cost: TERMS.cost,
};

function commissioned(her: Her, skill: number): ArcaneShip {
  const ship = { ...her.ship, design: { skill } };
  const whyNot = PLANS_ROLL.whyNot(ship);
  if (whyNot) throw new Refused("unskilled", whyNot);
  return ship;
}

/** The terms if the first check succeeds. */
function planTerms(her: Her, { skill, cost: agreed }: Args<typeof PLAN_PARAMS>): Terms {
  const ship = commissioned(her, skill);
  const sheet = her.draft.lookup.sheetOf(ship);
  const dc = numberOn(sheet, "shipwrightDc") ?? 0;
  const wage = new Design(ship).fillIn("shipwright-wage");
  const cost = continued(sheet, "planDays").multiply(wage.value, "The shipwright's salary, gp a day", wage.origin);
  const chance = showChance(Math.min(1, (21 + skill - dc) / 20));
  const extra = agreed === undefined ? ", whose salary is paid when the plans are done" : "";
  const remarks = [`Each check meets DC ${dc} with a chance of ${chance}. Each failure adds a week${extra}.`];
  return termsOf(her, { cost, days: continued(sheet, "planDays") }, { cost: agreed }, { remarks });
}

const PLANS = shipDeed<typeof PLAN_PARAMS, ArcaneShip>({
  id: "plans",
  name: "Draw up plans",
  about: "hire a shipwright to plan a new arcane design, with a check each week until one succeeds",
  whyNot: (her) => (her.record.built ? refusal("already-done", `${her.name} is already built.`) : whyNotFree(her)),
  params: PLAN_PARAMS,
  dice: PLANS_ROLL.about,
  quote: planTerms,
  act(her, args, dice): void {
    const terms = planTerms(her, args);
    const ship = commissioned(her, args.skill);
    const { checks, edits } = rollChecks(ship, dice);
    const week = new Design(ship).number("planning-days").value;
    const extraDays = (checks.length - 1) * week;
    her.record.shipwright = args.shipwright;
    startJob(
      her,
      { cost: terms.cost, days: Math.ceil(terms.days + extraDays) },
      {
        deed: "plans",
        name: `Plans by ${args.shipwright}`,
        news: checks.flatMap((lines, failed) =>
          lines.map((text) => ({ day: Math.ceil(terms.days + failed * week), text })),
        ),
        owed: args.cost === undefined ? salaryFor(ship, extraDays) : 0,
        edits: editsFor(her.ship, applyEdits(ship, edits)),
      },
    );
  },
});

const SHAKEDOWN = shipDeed({
  id: "shakedown",
  name: "Shakedown cruise",
  about: "take a new arcane design on its shakedown cruise",
  whyNot(her: Her): Refusal | undefined {
    const { name, design } = her.ship;
    if (design && !design.shakedown) return whyNotInYard(her);
    return refusal("no-need", `${name} is not a new design that waits for its trials.`);
  },
  params: {},
  dice: SHAKEDOWN_ROLL.about,
  quote: ({ sheet }) => ({
    figures: [daysFigure(continued(sheet, "shakedownDays"))],
    remarks: ["A superior design brings a surcharge, paid when the cruise ends."],
  }),
  act(her: Her, _args, dice): void {
    const { story, edits } = SHAKEDOWN_ROLL.roll(her.ship, dice);
    const after = applyEdits(her.ship, edits);
    const days = Math.ceil(her.stat("shakedownDays") ?? 0);
    startJob(
      her,
      { cost: 0, days },
      {
        deed: "shakedown",
        name: "Shakedown cruise",
        news: story.map((text) => ({ day: days, text })),
        edits: editsFor(her.ship, after),
        owed: continued(her.draft.lookup.sheetOf(after), "totalCost").amountOf(SURCHARGE) ?? 0,
      },
    );
  },
});

const COPY_PARAMS = { name: positional(textParam("The new ship's name")), ...TERMS };

function copyTerms(her: Her, given: Args<typeof COPY_PARAMS>): Terms {
  const wanted = proofsWanted(her.draft.state, her.ship);
  if (wanted > 0) {
    const builders = counted(wanted, "more shipwright");
    throw new Refused(
      "unproven",
      `${builders} must build this design, with the same results, before yards can copy it.`,
    );
  }
  const { cost, days } = building(her);
  const price = trace(cost.number, "The prototype's bill", fromStat("totalCost")).named("prototype");
  price.subtract(cost.amountOf(SALARY) ?? 0, "No shipwright is needed", RULING).named(SALARY);
  return termsOf(her, { cost: price, days }, given);
}

const PRODUCE = shipDeed<typeof COPY_PARAMS, ArcaneShip>({
  id: "produce",
  name: "Build a sister ship",
  about: "build a copy of a proven arcane design, with no plans or trials",
  whyNot({ ship }): Refusal | undefined {
    if (hasVerdict(ship, "fatally flawed"))
      return refusal("fatal-flaw", `The design of ${ship.name} is fatally flawed, and must be given up.`);
    return ship.design?.shakedown ? undefined : refusal("unproven", `${ship.name} has had no shakedown.`);
  },
  params: COPY_PARAMS,
  quote: copyTerms,
  act(her, args): void {
    const terms = copyTerms(her, args);
    const { crew: _crew, company, ...design } = withoutCondition(her.ship);
    // Her named people cannot be aboard two ships.
    const hands = company?.hands && { company: { hands: company.hands } };
    const sister = enrol(her.draft, { ...design, ...hands, name: args.name }, false);
    sister.record.paid = Math.max(0, terms.cost);
    startJob(sister, terms, { deed: "build", name: "Building" });
  },
});

export const NEW_DESIGN_DEEDS: readonly ShipDeed[] = [PLANS, SHAKEDOWN, PRODUCE];
