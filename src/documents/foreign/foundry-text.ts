/** Foundry keeps its prose as HTML, with tags of its own for rolls and links, and with sections for the GM alone. */

import { decodeHTML } from "entities";
import { plainText } from "../../core/fields.ts";
import { ABILITIES, ABILITY_NAMES } from "../../creature/terms.ts";
import { textAt } from "./loose.ts";

export interface Description {
  readonly open: string;
  readonly secret: string;
}

const LABEL = String.raw`(?:\{([^}]{0,300})\})?`;
export const ROLL = new RegExp(
  String.raw`\[\[(/?[a-z]{1,20}(?= |\]))? ?((?:[^\][]|\[[^\][]{0,40}\]){0,300})\]\]${LABEL}`,
  "gi",
);
const LINK = new RegExp(String.raw`[&@]([a-z]{1,20})\[([^\]]{0,300})\]${LABEL}`, "gi");
/** Words that only choose how a tag is shown. */
const DISPLAY =
  /^(?:average|extended|long|short|capitalize|lowercase|uppercase|(?:average|format|activity|apply|rules|style)=.*)$/i;

/** What a tag's settings say: "ability=dex dc=15" gives "Dexterity" and "DC 15". */
function wordsOf(settings: string): string[] {
  const words = settings
    .replace(/#.*|["']/g, "")
    .replace(/\[([^\]]*)\]/g, " $1")
    .split(" ");
  return words
    .filter((word) => word && !DISPLAY.test(word))
    .map((word) => {
      const value = word.replace(/^\w+=/, "");
      const ability = ABILITIES.find((id) => [id, ABILITY_NAMES[id].toLowerCase()].includes(value.toLowerCase()));
      if (ability) return ABILITY_NAMES[ability];
      return /^dc=/i.test(word) ? `DC ${value}` : value;
    });
}

function showRoll(command: string, settings: string): string {
  const words = wordsOf(settings);
  const dc = words.find((word) => /^(?:DC )?\d+$/.test(word));
  const test = [dc && `DC ${dc.replace("DC ", "")}`, ...words.filter((word) => word !== dc)].filter(Boolean).join(" ");
  // With no numbers of its own, a tag stands for those of its item.
  if (command === "/attack")
    return words.length > 0 ? `${words.join(" ").replace(/^(?=\d)/, "+")} to hit` : "Its attack";
  if (command === "/damage") return words.length > 0 ? `${words.join(" ")} damage` : "its damage";
  if (command === "/save" || command === "/concentration") return `${test} saving throw`.trim();
  if (["/check", "/skill", "/tool"].includes(command)) return `${test} check`.trim();
  return command === "lookup" ? `its ${words.join(" ").replace(/^.*[@.]/, "")}` : words.join(" ");
}

function proseOf(html: string): string {
  const lines = html.replace(/<\/(?:p|div|li|tr|h\d)>|<br ?\/?>/gi, "\n").replace(/<[^<>]{0,2000}>/g, "");
  const prose = decodeHTML(lines.replace(/&(?=Reference\[)/gi, "&amp;"))
    .replaceAll("\u00a0", " ")
    .replace(ROLL, (_, command = "", settings, label) => label ?? showRoll(command.toLowerCase(), settings))
    .replace(
      LINK,
      (_, type, target, label) => label ?? (/^reference$/i.test(type) ? wordsOf(target).join(" ") : "a linked entry"),
    )
    .replace(/\b(damage|saving throw|check|to hit) \1\b/g, "$1");
  return plainText(prose).replaceAll("\u2060", "");
}

/** A secret that the GM has revealed is one no longer. One that is never closed runs to the end. */
export function descriptionOf(html: string): Description {
  const parts = { open: "", secret: "" };
  const sections: boolean[] = [];
  for (const piece of html.split(/(<\/?section\b[^<>]{0,2000}>)/i)) {
    const classes = /^<section\b.*?\bclass\s*=\s*("[^"]*"|'[^']*'|[^\s>]*)/is.exec(piece)?.[1] ?? "";
    const isSecret = sections.at(-1) ?? false;
    if (/^<section\b/i.test(piece))
      sections.push(isSecret || (/\bsecret\b/i.test(classes) && !/\brevealed\b/i.test(classes)));
    else if (/^<\/section\b/i.test(piece)) sections.pop();
    else parts[isSecret ? "secret" : "open"] += `${piece}\n`;
  }
  const tidy = (text: string): string => proseOf(text).replace(/\n\s*\n/g, "\n");
  return { open: tidy(parts.open), secret: tidy(parts.secret) };
}

/** Without the word joiners that keep an exported name from being taken for HTML. */
export function nameOf(item: unknown): string {
  return textAt(item, "name").replaceAll("\u2060", "");
}

/** Where an actor has a public biography, the other is for those who own it. */
export function biographyOf(system: unknown): Description & { readonly whole: string } {
  const own = descriptionOf(textAt(system, "details.biography.value"));
  const shown = descriptionOf(textAt(system, "details.biography.public"));
  const secrets = [shown.open && own.open, own.secret, shown.secret];
  return { open: shown.open || own.open, secret: secrets.filter(Boolean).join("\n"), whole: own.open || shown.open };
}
