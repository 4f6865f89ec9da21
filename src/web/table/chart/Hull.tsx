/** A ship from above, bow up, in a circle of radius 32. */
import { memo, type ReactNode } from "react";
import type { Finish, HullForm } from "../../../ship/profile.ts";
import type { Looks } from "../../../table/designs.ts";

const COLOURS: Readonly<Record<Finish, readonly [hull: string, deck: string]>> = {
  wood: ["#7a4a24", "#d3a566"],
  metal: ["#56626f", "#b4bfc9"],
  gold: ["#a87a16", "#f0d277"],
  stone: ["#66625c", "#b0aba1"],
  crystal: ["#3f8ba3", "#bfeaf2"],
  bone: ["#a2957a", "#f1ead6"],
  hide: ["#6d4038", "#bd8b72"],
};

/** The starboard half of each form, and of its fins or wings, with every number in an x, y pair. */
const FORMS: Readonly<Record<HullForm, { hull: string; wings: string }>> = {
  galleon: { hull: "M0-27C7-20 10-10 10 2S9 18 7 25L0 25", wings: "M0-35 1.2-25 0-25ZM8 12l9 9-9-1Z" },
  fish: { hull: "M0-30C8-26 11-14 10-4S5 15 2.5 21L0 21", wings: "M9-10C17-6 21 2 21 9L8 3ZM0 18l12 14L0 27Z" },
  insect: {
    hull: "M0-30C6-30 7-22 4-18 10-14 10-4 5 0 10 8 7 22 0 31",
    wings: "M5-13C14-22 28-20 28-15S14-8 5-9ZM5-6C16-6 26 2 24 7S10 2 5-3Z",
  },
  bird: {
    hull: "M0-32 4-22C9-14 9 6 4 19L0 19",
    wings: "M6-12 19-14 30 6 22 2 20 8 14 4 12 10 6 6ZM0 16l4 0 6 14-10-3Z",
  },
  rock: { hull: "M0-26 10-23 14-14 21-7 19 5 21 12 12 22 4 22 0 26", wings: "" },
  squid: {
    hull: "M0-17C6-17 8-12 5-7 10-4 9 14 0 32",
    wings: "M5 14 16 24 0 33ZM0-16C0-24 1-30 1-35 4-30 4-22 3-16ZM3-15C7-21 6-28 12-31 10-25 11-18 6-13Z",
  },
  shell: {
    hull: "M0-20C5-20 7-14 7-4 17 0 18 27 0 29",
    wings:
      "M0-19C1-26 0-31 5-35 4-29 6-24 4-18ZM4-16C9-19 8-26 15-27 12-23 14-15 6-11ZM8-3 15-1 16 4 20 8 18 13 19 19 14 22 12 28 6 28 0 32Z",
  },
  spider: {
    hull: "M0-21C7-21 10-9 3-2 16 2 15 26 0 27",
    wings:
      "M4-17 12-26 11-35 15-25 6-14ZM6-13 19-18 27-26 21-15 6-10ZM6-9 21-6 30 4 20-3 5-6ZM4-6 18 3 24 22 15 5 3-3Z",
  },
  sphere: {
    hull: "M0-20C11-20 20-11 20 0S11 20 0 20",
    wings:
      "M8-17 11-25c-5-10 14-4 2 1L11-15ZM17-7l8-4c3-11 12 5 1 2L18-3ZM18 5l8 4c11-3 2 13-1 2L16 9ZM10 15l4 9c11 4-7 12-2 1L6 17ZM0-27C5-27 7-21 6-18L0-18Z",
  },
  turtle: {
    hull: "M0-20C22-19 21 22 0 24",
    wings:
      "M0-33C6-32 6-24 4-18L0-18ZM11-15C22-20 30-10 30-1 24-8 19-8 14-6ZM12 13C20 14 22 22 20 27 15 24 11 22 8 19ZM0 22 3 22 0 31Z",
  },
};
const MOST_MOUNTS = 12;

/** Each transform in a drawing is more work for the browser at every move of any ship, so the numbers are scaled here. */
function scaled(path: string, across: number, along: number): string {
  return path.replace(
    /(-?[\d.]+) ?(-?[\d.]+)/g,
    (_pair, x, y) => ` ${(x * across).toFixed(2)} ${(y * along).toFixed(2)}`,
  );
}

function mirrored(half: string, across: number, along: number): string {
  return scaled(half, across, along) + scaled(half, -across, along);
}

function mountsPath(mounts: Looks["mounts"]): string {
  const shown = mounts.slice(0, MOST_MOUNTS);
  const barrels = shown.map(({ bearing, look }, index) => {
    const east = Math.sin((bearing * Math.PI) / 180);
    const north = Math.cos((bearing * Math.PI) / 180);
    const rank = shown.slice(0, index).filter((other) => other.bearing === bearing).length;
    const [x, y] = look === "ram" ? [0, -28] : [5 * east, -north * (17 - 6 * rank)];
    return `M${x.toFixed(1)} ${y.toFixed(1)}l${(6 * east).toFixed(1)} ${(-6 * north).toFixed(1)}`;
  });
  return barrels.join("");
}

export const Hull = memo(function Hull({ looks, sails = 1 }: { looks: Looks; sails?: number }): ReactNode {
  const { form, finish, rigging, lengthFeet, mounts } = looks;
  const { hull, wings } = FORMS[form];
  const [dark, light] = COLOURS[finish];
  const size = Math.min(1.1, Math.max(0.72, 0.3 + Math.log10(lengthFeet) / 3.1));
  const masts = rigging === "none" ? [] : rigging === "sails" ? [-6, 8] : [-11, 1, 13];
  const canvas = masts.map((y) => `M-14 ${y}Q0 ${y - 12} 14 ${y}Q0 ${y - 3}-14 ${y}Z`).join("");
  return (
    <>
      <path className="hull-wing" d={mirrored(wings, size, size)} />
      <path className="hull-side" d={mirrored(hull, size, size)} fill={dark} />
      <path d={mirrored(hull, 0.68 * size, 0.85 * size)} fill={light} />
      <path className="hull-guns" d={scaled(mountsPath(mounts), size, size)} />
      <path className="hull-sail" d={scaled(canvas, sails * size, size)} />
    </>
  );
});

/** Anything alive that is big enough to have a place of its own. */
export function Creature(): ReactNode {
  return (
    <>
      <path
        className="hull-wing"
        d="M-9 4C-22 6-15 22-27 22-12 28-15 13-5 11-8 20-4 24-10 30 0 27-2 18 0 12 2 18 0 27 10 30 4 24 8 20 5 11 15 13 12 28 27 22 15 22 22 6 9 4Z"
      />
      <path className="hull-wing" d="M0-27C13-24 17-8 11 7Q0 13-11 7C-17-8-13-24 0-27Z" />
      <path d="M-8-5l6 3-5 2ZM8-5 2-2l5 2Z" fill="#fff6d8" />
    </>
  );
}
