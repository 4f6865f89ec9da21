/** The five shapes of hull, bow to the right. */
import type { HullForm } from "../../systems/profile.ts";
import type { Frame } from "./frame.ts";
import {
  BRASS,
  between,
  blade,
  d,
  fan,
  INK,
  inked,
  LAMPLIGHT,
  line,
  oval,
  type Point,
  placed,
  ROPE,
  repeat,
  spar,
  TIMBER,
  wash,
} from "./pen.ts";

export interface Hull {
  /** In the hull's measure, as are all the points here. */
  readonly outline: string;
  readonly behind: string;
  /** Clipped to the outline. */
  readonly painted: string;
  readonly before: string;
  /** Where things can stand, from stern to bow. */
  readonly deck: readonly [Point, ...Point[]];
  /** The stretch of the side that has ports in it. */
  readonly side: readonly [Point, Point];
  readonly prow: Point;
  /** Where a ram is fixed, astern and ahead. */
  readonly rams: readonly [Point, Point];
  readonly top: number;
  readonly bottom: number;
}

const WINDOW = inked("M-2.2 3V-1.5Q0 -5 2.2 -1.5V3Z", LAMPLIGHT, 0.8);

function eye(centre: Point, radius: number): string {
  const [x, y] = centre;
  return (
    inked(oval(centre, radius), BRASS) +
    inked(oval(centre, radius * 0.68), LAMPLIGHT, 0.6) +
    wash(oval([x + radius * 0.1, y], radius * 0.3), INK, 1)
  );
}

/** A compound eye, glazed like a greenhouse. */
function dome(centre: Point, radius: number): string {
  const panes = [0.3, 0.7].map((share) => oval(centre, radius * share, radius) + oval(centre, radius, radius * share));
  return (
    inked(oval(centre, radius * 1.12), BRASS) +
    inked(oval(centre, radius), LAMPLIGHT, 0.6) +
    line(panes.join(""), TIMBER, 0.5)
  );
}

function rail(frame: Frame, from: Point, to: Point): string {
  const [[x, y], [toX, toY], height] = [frame.at(...from), frame.at(...to), 4.5 * frame.scale];
  const posts = repeat(Math.ceil((toX - x) / 5), (share) => d`M${between([x, y], [toX, toY], share)}v${-height}`);
  return line(posts, ROPE, 0.9) + spar(d`M${[x, y - height]}L${[toX, toY - height]}`, 0.9);
}

function fin(frame: Frame, root: Point, tips: readonly Point[], cloth = frame.palette.trim): string {
  return fan(
    frame.at(...root),
    tips.map((tip) => frame.at(...tip)),
    cloth,
  );
}

function boat(frame: Frame): Hull {
  const sheer = frame.path("M0 -.2C.2 .25 .75 .3 1 -.3");
  return {
    outline: "M0 -.45C.2 .05 .75 .1 1 -.55C.97 .4 .88 1 .7 1L.25 1C.1 1 .03 .4 0 -.45Z",
    behind: spar(frame.path("M.99 -.45Q1.01 -.95 .97 -1"), 2.5) + rail(frame, [0.06, -0.3], [0.24, -0.1]),
    painted: line(sheer, frame.palette.trim, frame.depth * 0.22),
    before:
      spar(frame.path("M.16 -.55L0 .8"), 1.4) +
      inked(blade(frame.at(0.02, 0.63), frame.at(-0.07, 1.4), 0.3), frame.palette.hull),
    deck: [
      [0.1, -0.22],
      [0.5, 0],
      [0.88, -0.28],
    ],
    side: [
      [0.25, 0.48],
      [0.78, 0.48],
    ],
    prow: [0.98, -0.1],
    rams: [
      [0.1, 0.6],
      [0.88, 0.6],
    ],
    top: -1,
    bottom: 1.4,
  };
}

function galleon(frame: Frame): Hull {
  if (frame.profile.lengthFeet < 45) return boat(frame);
  const { palette, scale, depth } = frame;
  const band = frame.path("M0 -.3Q.12 -.14 .34 -.08L.34 .12Q.12 .08 0 -.06ZM.76 -.1L.96 -.22L.96 -.02L.76 .08Z");
  const wales = frame.path("M0 -.02C.25 .25 .7 .28 1 -.02M0 .42C.25 .66 .7 .68 1 .42");
  const lantern =
    spar("M3 6Q-5 6 -5 0", 0.8) +
    wash(oval([-5, -4], 8), LAMPLIGHT, 0.3) +
    inked("M-7 0L-8.5 -6L-5 -10L-1.5 -6L-3 0Z", LAMPLIGHT, 0.8);
  return {
    outline:
      "M0 -.66L.19 -.52Q.195 -.3 .215 -.28L.32 -.23Q.325 -.02 .35 0Q.55 .07 .74 -.01Q.765 -.04 .77 -.26L.915 -.36L.925 -.08L1 -.2C.96 .1 .94 .95 .78 1L.19 1C.1 .98 .085 .6 .07 .32C.025 .2 .015 -.2 0 -.66Z",
    behind:
      spar(frame.path("M.88 -.1L1.1 -.72"), 2.2 * scale) +
      inked(frame.path("M.08 .25L.045 .4Q.04 .8 .02 1.04L.1 1.06L.2 1Z"), palette.shade) +
      inked(frame.path("M.12 .9L.12 1.07L.78 1.07Q.86 1.03 .89 .7Z"), palette.shade) +
      rail(frame, [0.005, -0.65], [0.185, -0.52]) +
      rail(frame, [0.215, -0.28], [0.315, -0.23]) +
      rail(frame, [0.775, -0.26], [0.91, -0.36]) +
      placed(frame.at(0, -0.68), scale, lantern),
    painted:
      inked(band, palette.trim, 0.6) +
      spar(wales, Math.max(1.2, depth * 0.035), palette.shade) +
      line(frame.path("M0 -.59L.19 -.45M.2 -.22L.32 -.17M.77 -.2L.92 -.3"), BRASS, 1.5) +
      repeat(4, (share) => placed(frame.at(0.025 + share * 0.15, -0.43 + share * 0.13), scale * 0.85, WINDOW)) +
      repeat(7, (share) => wash(oval(frame.at(0.03 + share * 0.29, -0.12 + share * 0.15), 1.3), BRASS, 1)),
    before: fin(
      frame,
      [0.36, 0.74],
      [
        [0.1, 1.16],
        [0.15, 1.4],
        [0.23, 1.48],
        [0.31, 1.34],
      ],
      palette.sail,
    ),
    deck: [
      [0.09, -0.59],
      [0.19, -0.5],
      [0.22, -0.27],
      [0.32, -0.22],
      [0.35, 0.01],
      [0.75, 0.01],
      [0.77, -0.25],
      [0.86, -0.31],
    ],
    side: [
      [0.24, 0.38],
      [0.82, 0.38],
    ],
    prow: [0.985, -0.08],
    rams: [
      [0.1, 0.7],
      [0.88, 0.68],
    ],
    top: -0.95,
    bottom: 1.48,
  };
}

function fish(frame: Frame): Hull {
  const { palette, depth } = frame;
  return {
    outline:
      "M.12 .3C.25 .16 .33 -.12 .56 -.14C.8 -.16 .95 .08 1 .48Q.95 .6 .89 .62L.975 .74C.89 1.05 .72 1.17 .56 1.14C.36 1.1 .25 .68 .12 .58Z",
    behind:
      fin(
        frame,
        [0.16, 0.44],
        [
          [-0.04, -0.75],
          [-0.02, -0.2],
          [0.02, 0.2],
          [0.03, 0.55],
          [0, 0.95],
          [-0.02, 1.4],
        ],
      ) +
      fin(
        frame,
        [0.4, 0.8],
        [
          [0.2, 1.05],
          [0.23, 1.32],
          [0.31, 1.42],
          [0.42, 1.2],
        ],
      ) +
      (frame.profile.rigging === "none"
        ? fin(
            frame,
            [0.56, 0.1],
            [
              [0.3, -0.25],
              [0.33, -0.7],
              [0.41, -1],
              [0.5, -1.1],
              [0.62, -0.1],
            ],
          )
        : "") +
      rail(frame, [0.42, -0.06], [0.56, -0.14]) +
      rail(frame, [0.56, -0.14], [0.74, -0.09]),
    painted:
      wash(frame.path("M0 .4C.3 .45 .4 .02 .78 .14L.8 -.3L0 -.3Z"), palette.trim, 0.75) +
      inked(frame.path("M.8 -.3C.73 .2 .73 .8 .8 1.3L1.1 1.3L1.1 -.3Z"), palette.hull, 1.1, 0.65) +
      line(frame.path("M.79 .3Q.775 .6 .8 .9M.815 .45Q.805 .65 .82 .85"), INK, 0.8, 0.7),
    before:
      eye(frame.at(0.875, 0.3), depth * 0.14) +
      fin(
        frame,
        [0.72, 0.78],
        [
          [0.52, 0.9],
          [0.51, 1.25],
          [0.57, 1.52],
          [0.66, 1.45],
        ],
      ),
    deck: [
      [0.27, 0.12],
      [0.42, -0.07],
      [0.56, -0.13],
      [0.72, -0.1],
      [0.82, -0.02],
    ],
    side: [
      [0.28, 0.48],
      [0.72, 0.48],
    ],
    prow: [0.98, 0.3],
    rams: [
      [0.06, 0.44],
      [0.94, 0.42],
    ],
    top: -1.1,
    bottom: 1.52,
  };
}

function insect(frame: Frame): Hull {
  const { palette, depth, scale } = frame;
  const wing = (tip: Point): string => {
    const [root, end] = [frame.at(0.68, -0.05), frame.at(...tip)];
    const cells = repeat(
      5,
      (share) =>
        d`M${between(root, end, share * 0.8)}l${[-9 * scale, -7 * scale]}m${[9 * scale, 7 * scale]}l${[-11 * scale, 3 * scale]}`,
    );
    return (
      inked(blade(root, end, 0.19), "#d5ebea", 0.9, 0.8) + line(d`M${root}L${end}` + cells, palette.shade, 0.6, 0.6)
    );
  };
  const legs = frame.path("M.6 .8L.5 1.12L.44 1.55M.68 .85L.64 1.25L.67 1.62M.75 .8L.83 1.1L.86 1.55");
  return {
    outline:
      "M-.02 .62C.1 .2 .25 0 .4 0C.48 0 .53 .12 .555 .25C.58 -.15 .76 -.28 .82 .18C.86 -.1 .98 0 1 .5C.99 .9 .87 .98 .82 .66C.77 1.1 .6 1.1 .555 .68C.5 .95 .42 1.02 .34 1C.2 .98 .1 .8 -.02 .62Z",
    behind:
      wing([0.36, -1.9]) +
      wing([0.1, -1.15]) +
      spar(legs, 2 * scale, palette.hull) +
      line(frame.path("M.93 .1Q.96 -.8 1.07 -.85M.91 .05Q.91 -.9 1 -1.15"), ROPE, 1.3),
    painted:
      repeat(5, (share) => {
        const x = 0.03 + share * 0.5;
        return inked(
          d`M${frame.at(x, -0.1)}Q${frame.at(x - 0.06, 0.5)} ${frame.at(x, 1.1)}L${frame.at(x + 0.035, 1.1)}Q${frame.at(x - 0.025, 0.5)} ${frame.at(x + 0.035, -0.1)}Z`,
          palette.trim,
          0.7,
          0.8,
        );
      }) + line(frame.path("M.555 .25Q.54 .46 .555 .68M.82 .18Q.8 .42 .82 .66"), INK, 1.2),
    before:
      dome(frame.at(0.925, 0.34), depth * 0.27) +
      inked(frame.path("M.96 .72Q1.05 .68 1.04 1.02Q1.01 .82 .95 .84Z"), BRASS, 0.8),
    deck: [
      [0.24, 0.12],
      [0.4, 0.02],
      [0.55, 0.2],
      [0.62, -0.02],
      [0.72, -0.06],
    ],
    side: [
      [0.59, 0.42],
      [0.79, 0.42],
    ],
    prow: [0.99, 0.3],
    rams: [
      [0.05, 0.6],
      [0.95, 0.58],
    ],
    top: -1.9,
    bottom: 1.62,
  };
}

function bird(frame: Frame): Hull {
  const { palette, depth } = frame;
  const feather = (root: Point, tip: Point, fill: string, fullness = 0.15): string => {
    const [from, to] = [frame.at(...root), frame.at(...tip)];
    return inked(blade(from, to, fullness), fill, 0.8) + line(d`M${from}L${between(from, to, 0.85)}`, INK, 0.5, 0.5);
  };
  const wing = (reach: number, fill: string): string =>
    repeat(6, (share) =>
      feather(
        [0.7 - share * 0.02, 0.62 - share * 0.12],
        [0.7 - reach * (0.22 + share * 0.3), 0.6 + reach * (0.95 - share * share * 1.0)],
        fill,
        0.13 / Math.sqrt(reach),
      ),
    );
  return {
    outline:
      "M.07 -.25C.2 .05 .5 .08 .72 0C.82 -.05 .835 -.35 .815 -.75C.795 -1.3 .85 -1.55 .895 -1.48C.925 -1.44 .94 -1.3 .95 -1.2L.94 -1.04C.91 -1.02 .875 -1.12 .875 -.9C.885 -.5 .945 -.1 .925 .35C.9 .9 .78 1.02 .6 1.02C.35 1.02 .18 .75 .07 -.25Z",
    behind:
      repeat(5, (share) =>
        feather(
          [0.18, 0.25],
          [0.03 - Math.sin(share * 2.6) * 0.09, -1.05 + share * 1.6],
          share > 0.2 && share < 0.8 ? palette.sail : palette.trim,
          0.2,
        ),
      ) +
      repeat(3, (share) => feather([0.87, -1.3], [0.76 + share * 0.05, -1.2 - share * 0.65], palette.trim, 0.2)) +
      inked(frame.path("M.935 -1.33C.99 -1.33 1.01 -1.1 .99 -.86Q.975 -1.04 .93 -1.04Z"), BRASS) +
      rail(frame, [0.24, -0.03], [0.48, 0.04]) +
      rail(frame, [0.48, 0.04], [0.72, 0]),
    painted:
      line(frame.path("M.07 -.15C.2 .15 .5 .18 .72 .1Q.85 .05 .95 .2"), palette.trim, depth * 0.12) +
      spar(frame.path("M.8 -.55L.92 -.62"), 2.5, BRASS),
    before: wing(1, palette.sail) + wing(0.55, palette.trim) + eye(frame.at(0.9, -1.28), depth * 0.065),
    deck: [
      [0.22, -0.04],
      [0.45, 0.05],
      [0.73, 0],
    ],
    side: [
      [0.24, 0.32],
      [0.86, 0.32],
    ],
    prow: [0.92, 0.1],
    rams: [
      [0.22, 0.62],
      [0.87, 0.58],
    ],
    top: -1.8,
    bottom: 1.55,
  };
}

function rock(frame: Frame): Hull {
  const { palette, scale } = frame;
  const tower = (x: number, height: number): string =>
    placed(
      frame.at(x, 0),
      scale,
      inked(d`M-9 4V${-height}h-2v-8h4.400v3h4.400v-3h4.400v3h4.400v-3h4.400v8h-2V4Z`, palette.hull) +
        wash(d`M3 4V${-height}h6V4Z`, palette.shade, 0.4) +
        line(d`M-9 ${-height}h18` + repeat(4, (share) => d`M-9 ${-height * share}h${5 + share * 6}`), INK, 0.6, 0.6) +
        placed([-1, 8 - height], 1, WINDOW),
    );
  const pebble =
    inked("M-5 -2L0 -5L6 -2L4 4L-1 6Z", palette.hull, 0.8) + wash("M6 -2L4 4L-1 6L0 0Z", palette.shade, 0.5);
  const keep = frame.profile.rigging === "none" ? tower(0.44, 42) + tower(0.57, 34) + tower(0.505, 62) : "";
  return {
    outline:
      "M.03 .2L.08 -.08L.2 -.14L.3 -.02L.62 -.04L.74 -.16L.88 -.08L.97 .2L.99 .46L.91 .72L.85 .78L.79 1.2L.7 1.16L.62 1.62L.55 1.5L.47 1.85L.39 1.36L.32 1.44L.24 .98L.15 .94L.1 .6L.04 .5Z",
    behind:
      keep +
      placed(frame.at(0.17, 1.35), scale, pebble) +
      placed(frame.at(0.75, 1.58), scale * 0.7, pebble) +
      placed(frame.at(0.27, 1.7), scale * 0.5, pebble),
    painted:
      wash(
        frame.path(
          "M.47 1.85L.5 .8L.58 .62L.55 1.5ZM.62 1.62L.66 .7L.74 .6L.7 1.16ZM.32 1.44L.33 .7L.41 .62L.39 1.36ZM.79 1.2L.82 .5L.99 .46L.9 .9ZM.15 .94L.18 .55L.25 .62L.24 .98Z",
        ),
        palette.shade,
        0.4,
      ) +
      line(
        frame.path(
          "M.47 1.85L.5 .8L.45 .6M.62 1.62L.66 .7L.62 .55M.32 1.44L.33 .7L.29 .55M.79 1.2L.82 .5L.9 .3M.03 .2L.14 .12L.3 .16L.6 .1L.76 .06L.97 .2",
        ),
        INK,
        0.8,
        0.7,
      ),
    before: "",
    deck: [
      [0.15, -0.1],
      [0.2, -0.12],
      [0.3, 0],
      [0.62, -0.02],
      [0.74, -0.14],
      [0.85, -0.08],
    ],
    side: [
      [0.18, 0.38],
      [0.82, 0.38],
    ],
    prow: [0.97, 0.15],
    rams: [
      [0.08, 0.42],
      [0.93, 0.45],
    ],
    top: -1.4,
    bottom: 1.85,
  };
}

export const FORMS: Readonly<Record<HullForm, (frame: Frame) => Hull>> = { galleon, fish, insect, bird, rock };

/** The point on deck at `x`, in the plate's own units. */
export function onDeck(frame: Frame, { deck }: Hull, x: number): Point {
  const aft = deck.findLast(([at]) => at <= x) ?? deck[0];
  const fore = deck.find(([at]) => at > x) ?? aft;
  return frame.at(x, between(aft, fore, fore === aft ? 0 : (x - aft[0]) / (fore[0] - aft[0]))[1]);
}
