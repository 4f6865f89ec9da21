/** Keelson runs a weapon that it could read whole. Any other stays as text, with a remark, and never loses the ship. */
import { fields, tryRead } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import { listed, showNumber } from "../../core/wording.ts";
import { WEAPON_SHAPE } from "../../systems/astral/data/tables.ts";
import type { WeaponEntry, WeaponNumbers } from "../../systems/astral/design/weapons.ts";
import { clipped } from "./loose.ts";
import type { Reading } from "./prose.ts";

export interface ForeignWeapon {
  readonly name: string;
  readonly count: number;
  readonly text: string;
  /** What its fields say, where its text does not. */
  readonly fieldsInWords?: string;
  readonly attack: Reading | undefined;
  readonly work: Reading;
  /** Its crew, its own Armor Class and hit points, and its price. */
  readonly station: WeaponNumbers;
}

export const LONGEST_TEXT = 5000;
const LONGEST_QUOTE = 160;
const NUMBERS = fields(WEAPON_SHAPE);
const LOOKS = [
  [/ballist|harpoon|arbalest/i, "ballista"],
  [/mangonel|catapult|trebuchet/i, "catapult"],
  [/cannon|gun|bombard/i, "cannon"],
] as const;

function quoted(passages: readonly string[]): string {
  const tidy = passages.map((words) => clipped(words.replace(/^[\s,.;]+|[\s,.;]+$/g, ""), LONGEST_QUOTE));
  return listed([...new Set(tidy)].slice(0, 3).map((words) => `“${words}”`));
}

/** The numbers that a weapon can hold, and the others in words. */
function sifted(numbers: WeaponNumbers): { sound: WeaponNumbers; odd: string[] } {
  const given = Object.entries(numbers).filter(([, value]) => value !== undefined);
  const faults = tryRead(NUMBERS, Object.fromEntries(given)).error?.issues.map(({ path }) => path[0]) ?? [];
  const { range = 0, longRange = range } = numbers;
  if (longRange < range) faults.push("longRange");
  const inWords = (field: string): string => field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return {
    sound: Object.fromEntries(given.filter(([field]) => !faults.includes(field))),
    odd: given.filter(([field]) => faults.includes(field)).map(([field, value]) => `${inWords(field)} ${value}`),
  };
}

function isRam(name: string, { range, longRange }: WeaponNumbers): boolean {
  return range === 0 || (/\bram\b/i.test(name) && longRange === undefined && (range ?? 0) <= 30);
}

function weaponFrom(foreign: ForeignWeapon, room: number, isOwn: boolean): WeaponEntry {
  const { attack, work } = foreign;
  const name = clipped(foreign.name, 200) || "Weapon";
  const rams = attack !== undefined && isRam(name, attack.numbers);
  const fighting = sifted({ ...attack?.numbers, ...(rams ? { range: undefined } : work.numbers) });
  const station = sifted(foreign.station);
  const isCounted = Number.isInteger(foreign.count) && foreign.count >= 1 && foreign.count <= room;
  // Keelson's own export spells its numbers out plainly. The rest is the user's text, which never bore on them.
  const unread = isOwn || !attack ? [] : [...attack.doubts, ...(rams ? [] : work.doubts)];
  const doubts = [
    ...unread,
    ...fighting.odd,
    ...station.odd,
    ...(isCounted ? [] : [`count ${showNumber(foreign.count)}`]),
  ];
  const { bonus, damage, range } = fighting.sound;
  const isRun = doubts.length === 0 && bonus !== undefined && damage !== undefined && (rams || range !== undefined);
  const riders = isRun && !isOwn ? (attack?.riders ?? []) : [];
  const remarks = [
    doubts.length > 0 ? `The import could not account for ${quoted(doubts)}.` : "",
    isRun || isOwn ? "" : foreign.fieldsInWords,
    riders.length > 0 ? `Keelson rolls the hit, and leaves ${quoted(riders)} to the GM.` : "",
  ];
  return {
    name,
    count: isCounted ? foreign.count : 1,
    ...(isRun ? { ...fighting.sound, kind: rams ? "ram" : undefined } : { kind: "text" }),
    ...station.sound,
    look: LOOKS.find(([words]) => words.test(name))?.[1],
    text: clipped([...remarks, foreign.text].filter(Boolean).join(" "), LONGEST_TEXT) || undefined,
  };
}

/** `isOwn` says that Keelson wrote the file. */
export function weaponsFrom(foreign: readonly ForeignWeapon[], isOwn: boolean): WeaponEntry[] {
  let spare = LIMITS.partsPerShip - foreign.length;
  return foreign.map((each) => {
    const weapon = weaponFrom(each, 1 + Math.max(0, spare), isOwn);
    spare -= weapon.count - 1;
    return weapon;
  });
}
