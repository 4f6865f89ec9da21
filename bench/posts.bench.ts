// Whether the choices at each post are real ones, and whether a holder's skill tells.
import { type Arena, arenaOf, diceOfRun, fight } from "../src/analysis/fight.ts";
import { CHOICE_IDS, type ChoiceId, POST_CHOICES } from "../src/battle/crew-actions/choices.ts";
import type { Command } from "../src/battle/order.ts";
import type { Battle } from "../src/battle/state.ts";
import { activeUnit } from "../src/battle/units.ts";
import { seededDice } from "../src/core/dice.ts";
import { showChance } from "../src/core/wording.ts";
import { readScenario } from "../src/documents/scenario-text.ts";
import type { Result } from "./measure.ts";

const FIGHTS = 40;
/** For each of the fights, and then for the one that is played again. */
const ROUGH_RUNS = 100;
const RUNS = 2_000;
/** A rough look is too noisy to pick one fight by, so this many get a second. */
const FINALISTS = 5;
const FINALIST_RUNS = 500;
const HALVINGS = 6;
const BOTH_HULLS = 160;
const SKILLS = { unskilled: -1, usual: 4, skilled: 8 };
/** A choice is clearly best only if it leads the next by this many standard errors. */
const CLEAR_LEAD = 3;

interface Matchup {
  readonly red: object;
  readonly blue: object;
  readonly feet: number;
}

/** From one heavy gun to six light ones, and from a shot that seldom misses to one that seldom hits. */
const BATTERIES = [1, 2, 4, 6];
const ROLLS_NEEDED = [5, 8, 11, 14, 17];

/** Red has each battery with each roll in turn, and all else is drawn. In one fight of three, Blue's guns reach much further. */
function matchupNumber(index: number): Matchup {
  const dice = seededDice(index);
  const between = (least: number, most: number): number => least - 1 + dice.roll(1, most - least + 1, "");
  function ship(kind: number, armorClass: number, enemyArmor: number, range: number): object {
    const count = BATTERIES[kind % BATTERIES.length] as number;
    const bonus = enemyArmor - (ROLLS_NEEDED[kind % ROLLS_NEEDED.length] as number);
    const damage = `${Math.ceil(between(4, 10) / count)}d10`;
    const weapons = [{ name: "Gun", bonus, damage, count, range, fire: 1, crew: 1 }];
    return { armorClass, damageThreshold: 5 * between(0, 3), speedFeet: between(30, 70), crew: 9, weapons };
  }
  const feet = index % 3 === 0 ? 400 : 150;
  const redArmor = between(13, 20);
  const blueArmor = between(13, 20);
  return {
    red: ship(index, redArmor, blueArmor, 150),
    blue: ship(between(1, FIGHTS), blueArmor, redArmor, feet),
    feet,
  };
}

function arenaFor({ red, blue, feet }: Matchup, post: string, skill: number): Arena {
  const skills = Object.fromEntries(CHOICE_IDS.flatMap((id) => POST_CHOICES[id].skills.map((name) => [name, skill])));
  const holder = { id: "holder", aboard: "red", post, creature: { armorClass: 12, hitPoints: 30, skills } };
  const battle = [
    { id: "red", ship: red, at: [0, 0] },
    { id: "blue", ship: blue, at: [feet, 0] },
  ];
  return arenaOf(readScenario({ keelson: 1, system: "astral", crewActions: true, battle, characters: [holder] }));
}

function commandFor(id: ChoiceId): Command {
  const { post } = POST_CHOICES[id];
  const fields = post === "lookout" ? { target: "blue" } : post === "weapon" ? { weapon: 1 } : {};
  return (post === "captain" ? { do: "order", stance: id } : { do: id, ...fields }) as Command;
}

/** Red's holder makes this one choice as each turn begins, or none if it cannot be made. */
function sticksTo(arena: Arena, post: string, id: ChoiceId): Arena {
  const command = commandFor(id);
  function choose(battle: Battle): readonly Command[] {
    const ship = activeUnit(battle);
    if (ship?.kind === "ship" && ship.id === "red" && !ship.worked.includes(post)) {
      if (!arena.rules.check(battle, command)) return [command];
      ship.worked.push(post);
    }
    return arena.captains.choose(battle);
  }
  return { ...arena, captains: { ...arena.captains, choose } };
}

function winRate(arena: Arena, runs: number, seed = 1): number {
  let wins = 0;
  for (let run = 0; run < runs; run++) if (fight(arena, diceOfRun(seed, run)).battle.winner === "red") wins++;
  return wins / runs;
}

/** Moves hit points from one hull to the other until the fight is about even, since no choice tells in a rout. */
function evenedUp(matchup: Matchup): Matchup {
  const sharing = (share: number): Matchup => ({
    ...matchup,
    red: { ...matchup.red, hitPoints: Math.ceil(share * BOTH_HULLS) },
    blue: { ...matchup.blue, hitPoints: Math.ceil((1 - share) * BOTH_HULLS) },
  });
  let share = 1 / 2;
  for (let step = 2; step <= HALVINGS; step++) {
    const isAhead = winRate(arenaFor(sharing(share), "helm", SKILLS.usual), ROUGH_RUNS) > 1 / 2;
    share += (isAhead ? -1 : 1) / 2 ** step;
  }
  return sharing(share);
}

/** How often Red wins with each of a post's choices. */
function ratesIn(matchup: Matchup, post: string, ids: readonly ChoiceId[], runs: number, seed: number): number[] {
  const arena = arenaFor(matchup, post, SKILLS.usual);
  return ids.map((id) => winRate(sticksTo(arena, post, id), runs, seed));
}

function againstTheNext(rates: readonly number[], index: number): { own: number; next: number; lead: number } {
  const own = rates[index] ?? 0;
  const next = Math.max(...rates.toSpliced(index, 1));
  return { own, next, lead: own - next };
}

/** The fight that looks best for a choice is played again with fresh dice, so that its luck in being picked counts for nothing. */
function choiceResults(post: string, ids: readonly ChoiceId[], matchups: readonly Matchup[]): Result[] {
  const looks = matchups.map((matchup) => ({ matchup, rates: ratesIn(matchup, post, ids, ROUGH_RUNS, 1) }));
  return ids.map((id, index) => {
    const leadIn = ({ rates }: (typeof looks)[number]): number => againstTheNext(rates, index).lead;
    const { matchup } = looks
      .toSorted((one, other) => leadIn(other) - leadIn(one))
      .slice(0, FINALISTS)
      .map((look) => ({ ...look, rates: ratesIn(look.matchup, post, ids, FINALIST_RUNS, 3) }))
      .reduce((best, look) => (leadIn(look) > leadIn(best) ? look : best));
    const { own, next, lead } = againstTheNext(ratesIn(matchup, post, ids, RUNS, 2), index);
    const error = Math.sqrt((own * (1 - own) + next * (1 - next)) / RUNS);
    return {
      measure: `Wins with \`${id}\` against the next best choice, in the fight of ${FIGHTS} that suits it most`,
      figure: `${showChance(own)} against ${showChance(next)}`,
      target: `${CLEAR_LEAD} standard errors more`,
      met: lead > CLEAR_LEAD * error,
    };
  });
}

function resultsAt(kind: string, matchups: readonly Matchup[]): Result[] {
  const post = kind === "weapon" ? "weapon-1" : kind;
  const ids = CHOICE_IDS.filter((id) => POST_CHOICES[id].post === kind);
  const [unskilled = 0, skilled = 0] = [SKILLS.unskilled, SKILLS.skilled].map(
    (skill) => matchups.reduce((sum, matchup) => sum + winRate(arenaFor(matchup, post, skill), ROUGH_RUNS), 0) / FIGHTS,
  );
  return [
    ...choiceResults(post, ids, matchups),
    {
      measure: `Wins with +${SKILLS.skilled} at the ${kind} post against wins with ${SKILLS.unskilled}, over all the fights`,
      figure: `${showChance(skilled)} against ${showChance(unskilled)}`,
      target: "a point more",
      met: skilled - unskilled > 0.01,
    },
  ];
}

export default async function postsBench(): Promise<Result[]> {
  const matchups = Array.from({ length: FIGHTS }, (_, index) => evenedUp(matchupNumber(index)));
  const posts = new Set(CHOICE_IDS.map((id) => POST_CHOICES[id].post));
  return [...posts].flatMap((post) => resultsAt(post, matchups));
}
