/** The boarding fight, a fill-in: each crew strikes one blow, and the two land together. */
import type { Dice } from "../../../core/dice.ts";
import { hits } from "../../attack-roll.ts";
import { ask, fillIn, type Log, line, showRoll } from "../../battle-log.ts";
import type { Character } from "../../battle-state.ts";
import { isAboard, isManned, shipOf } from "../../battle-units.ts";
import { NOBODY_ABOARD } from "../../crew-actions.ts";
import { loseCrew, wound } from "../../damage.ts";
import { atCloseQuarters, type CloseOrder } from "./grappling.ts";
import { areGrappled } from "./handling.ts";
import type { HexBattle, HexShip } from "./state.ts";

const FIGHTERS_A_DIE = 5;
const MOST_DICE = 100;

interface Party {
  readonly ship: HexShip;
  /** Its side's characters on either ship, but for any who keep below while the crew fight. */
  readonly characters: readonly Character[];
  readonly strength: number;
  readonly attack: number;
}

function partyOf(battle: HexBattle, ship: HexShip, other: HexShip, role: "boarding" | "repelling"): Party {
  const { crew, spec } = ship;
  const characters = battle.units.filter(
    (unit): unit is Character =>
      (isAboard(unit, ship) || isAboard(unit, other)) &&
      unit.side === ship.side &&
      (unit.deck !== "below" || crew === 0),
  );
  const attack = spec.fighters.attack + spec.fighters[role] + (2 * crew <= spec.crew ? spec.fighters.bloodied : 0);
  return { ship, characters, strength: crew + characters.length, attack };
}

function blow(battle: HexBattle, party: Party, foe: Party, dice: Dice, log?: Log): void {
  const { "boarding-dc": dc, "boarding-die": die, "boarding-wound-dice": woundDice } = battle.rules.numbers;
  const [{ ship, attack }, theirs] = [party, foe.ship.spec.fighters];
  if (dc === null || die === null || woundDice === null) {
    log?.push(ask(`what harm ${ship.name}'s crew do in the boarding fight`));
    return;
  }
  const { power } = ship.spec.fighters;
  const roll = dice.roll(1, 20, "the boarding fight", ship.side);
  const hit = hits(roll, attack, dc + theirs.defense);
  const text =
    log && `${showRoll(roll, attack)} against ${dc + theirs.defense}, and ${hit ? "draw blood" : "are held off"}`;
  log?.push(fillIn(line(battle, "attack", `${ship.name}'s fighters strike, ${text}.`, ship)));
  if (hit && foe.ship.crew > 0) {
    const count = Math.min(MOST_DICE, Math.ceil(party.strength / FIGHTERS_A_DIE));
    loseCrew(
      battle,
      foe.ship,
      Math.max(1, dice.roll(count, die, "casualties", ship.side) + power - theirs.toughness),
      log,
    );
  }
  // The same d20 picks who is in the thick of it, so that this takes no further die.
  const character = foe.characters[roll % foe.characters.length];
  if (!character || !hits(roll, attack, character.spec.armorClass)) return;
  wound(battle, character, Math.max(1, dice.roll(woundDice, 6, "a boarding wound", ship.side) + power), log);
}

export const BOARD: CloseOrder = {
  ...atCloseQuarters("board", (battle, ship, target) => {
    if (!areGrappled(ship, target)) return "The ships must be grappled first.";
    return ship.boarded ? "Its crew have fought this turn." : isManned(battle, ship) ? undefined : NOBODY_ABOARD;
  }),
  pattern: "board @target",
  about: "Fights a round on a grappled ship's deck, and captures it if nobody is left to resist.",
  post: "captain",
  play(battle, ship, command, dice, log): void {
    const target = shipOf(battle, command.target);
    ship.boarded = true;
    log?.push(line(battle, "attack", `${ship.name} sends boarders onto ${target.name}.`, ship, target));
    const [boarders, defenders] = [
      partyOf(battle, ship, target, "boarding"),
      partyOf(battle, target, ship, "repelling"),
    ];
    if (defenders.strength > 0) {
      blow(battle, boarders, defenders, dice, log);
      blow(battle, defenders, boarders, dice, log);
    }
    if (partyOf(battle, target, ship, "repelling").strength > 0 || !isManned(battle, ship)) return;
    target.status = "captured";
    log?.push(line(battle, "effect", `${target.name} is captured!`, target));
  },
};
