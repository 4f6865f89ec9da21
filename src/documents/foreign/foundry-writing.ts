/** What every actor that is written for Foundry VTT's dnd5e system 5.3 has in common. */
import { isPlain, parseDice } from "../../core/dice-notation.ts";
import { oneLine } from "../../core/wording.ts";
import { DAMAGE_TYPES } from "../../creature/terms.ts";

export const SIZE_KEYS = {
  tiny: "tiny",
  small: "sm",
  medium: "med",
  large: "lg",
  huge: "huge",
  gargantuan: "grg",
} as const;
export const VERSION_STAMP = { coreVersion: "13.351", systemId: "dnd5e", systemVersion: "5.3.0" };

/**
 * Foundry looks for `[[rolls]]`, `@UUID[links]` and `&Reference[rules]` after it has decoded the HTML, so entities do
 * not stop them. An unseen word joiner before each bracket does.
 */
function escaped(text: string): string {
  return text.replace(/[&<>"{}]/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll("[", "\u2060[");
}

export function html(text: string): string {
  const lines = text.split(/\n+/).filter(Boolean);
  return lines.map((line) => `<p>${escaped(line)}</p>`).join("");
}

/** An item's name is plain text on the sheet, but HTML over its rolls in the chat. */
export function itemName(name: string): string {
  return oneLine(name).replace(/<(?=\S)/g, "<\u2060") || "Unnamed";
}

/** Sixteen letters and digits. */
export function documentId(kind: string, index: number): string {
  return kind + String(index).padStart(16 - kind.length, "0");
}

export function damagePart(dice: string, type = ""): object {
  const parsed = parseDice(dice);
  const { count, sides, bonus, more } = parsed;
  const types = DAMAGE_TYPES.filter((known) => known === type.toLowerCase());
  if (count === 0 || more || !isPlain(parsed))
    return { custom: { enabled: true, formula: dice.replaceAll("×", "*") }, types };
  return { number: count, denomination: sides, bonus: bonus === 0 ? "" : String(bonus), types };
}

export function featureItem(name: string, text: string, type: string, index: number): object {
  return {
    _id: documentId("keelsonTrait", index),
    name: itemName(name),
    type: "feat",
    img: "systems/dnd5e/icons/svg/items/feature.svg",
    sort: index,
    system: { description: { value: html(text) }, type: { value: type } },
    _stats: VERSION_STAMP,
  };
}

/** Foundry takes a data URL wherever it takes the path of an image. */
export interface ActorArt {
  readonly portrait: string;
  readonly token: string;
  /** How many times as long as the token its image is, where limbs and a margin stand out from it. */
  readonly scale?: number;
}

export function tokenTexture({ token, scale = 1 }: ActorArt): object {
  return { src: token, fit: scale === 1 ? "contain" : "width", scaleX: scale, scaleY: scale };
}
