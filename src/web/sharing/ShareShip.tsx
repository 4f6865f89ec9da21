import type { ReactNode } from "react";
import type { ShipActionProps } from "../extensions.ts";
import { Share } from "./Share.tsx";

export default function ShareShip({ ship, onClose }: ShipActionProps): ReactNode {
  return <Share shared={{ kind: "ship", ship }} onClose={onClose} />;
}
