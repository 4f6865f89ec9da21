import type { ReactNode } from "react";
import type { Hex } from "../../../../geometry/hex.ts";
import type { Shot } from "../../play/scene.ts";
import { Token, type TokenProps } from "../Token.tsx";
import { linePath, pixelOf } from "./shapes.ts";

export type Piece = TokenProps & { readonly at: Hex };

/** Where each piece is drawn. Those that share a hex stand round its centre, smaller. */
export function spread(pieces: readonly Piece[]): TokenProps[] {
  const crowds = new Map<string, Piece[]>();
  for (const piece of pieces) crowds.set(String(piece.at), [...(crowds.get(String(piece.at)) ?? []), piece]);
  return pieces.map((piece) => {
    const { at, ...token } = piece;
    const { x, y } = pixelOf(at);
    const crowd = crowds.get(String(at)) ?? [];
    if (crowd.length === 1) return { ...token, x, y };
    const angle = Math.PI * (1.35 + (2 * crowd.indexOf(piece)) / crowd.length);
    const east = 26 * Math.cos(angle);
    const south = 26 * Math.sin(angle);
    return { ...token, x: x + east, y: y + south, labelAbove: south < -10, scale: crowd.length > 2 ? 0.55 : 0.7 };
  });
}

/** A name hangs below its ship, so the lowest are drawn first and none covers the name above it. */
export function Tokens({ tokens }: { tokens: readonly TokenProps[] }): ReactNode {
  return tokens
    .toSorted((one, other) => (other.y ?? 0) - (one.y ?? 0))
    .map((token) => <Token key={token.id} {...token} />);
}

export function Lines({
  ships,
  tokens,
}: {
  ships: readonly { readonly id: string; readonly grappledWith: readonly string[] }[];
  tokens: readonly TokenProps[];
}): ReactNode {
  const placeOf = (id: string): string => {
    const { x, y } = tokens.find((token) => token.id === id) ?? {};
    return `${x ?? 0} ${y ?? 0}`;
  };
  const ropes = ships.flatMap(({ id, grappledWith }) =>
    grappledWith.filter((other) => other > id).map((other) => `M${placeOf(id)}L${placeOf(other)}`),
  );
  return ropes.length > 0 && <path className="hex-lines" d={ropes.join("")} />;
}

export function Shots({ shots }: { shots: readonly Shot[] }): ReactNode {
  return shots.map(({ key, from, to, hit }) => {
    const { x, y } = pixelOf(to);
    return (
      <g key={key} className="shot" data-hit={hit}>
        <path d={linePath([from, to])} pathLength={1} />
        {hit && <circle cx={x} cy={y} r={26} />}
        <text x={x} y={y - 38}>
          {hit ? "Hit!" : "Miss"}
        </text>
      </g>
    );
  });
}
