import { type ReactNode, useMemo, useState } from "react";
import { systemsWith } from "../../registry/abilities.ts";
import { convertShip } from "../../registry/conversion.ts";
import { evaluateShip } from "../../registry/ships.ts";
import { type Ship, SYSTEM_IDS } from "../../registry/systems.ts";
import type { ShipActionProps } from "../extensions.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { SelectInput } from "../kit/Inputs.tsx";
import { attempt } from "../kit/toast.ts";
import { Headline } from "../sheet/Headline.tsx";
import { goTo } from "../shell/route.ts";
import { addShip } from "../ships/stored.ts";
import { useSystemOptions } from "../ships/system-options.ts";
import { ConversionReport } from "./ConversionReport.tsx";

export default function Convert({ ship, onClose }: ShipActionProps): ReactNode {
  const others = useSystemOptions(SYSTEM_IDS.filter((id) => id !== ship.system));
  // Most ships are converted so that they can fight.
  const usual = [...systemsWith("battle"), ...SYSTEM_IDS].find((id) => others.some(({ value }) => value === id));
  const [system, setSystem] = useState<Ship["system"]>(usual as Ship["system"]);
  const conversion = useMemo(() => convertShip(ship, system), [ship, system]);
  async function keep(): Promise<void> {
    goTo("ship", await addShip(conversion.ship));
    onClose();
  }
  return (
    <Dialog title={`Convert ${ship.name}`} onClose={onClose}>
      <SelectInput label="To these rules" options={others} value={system} onChange={setSystem} />
      <Headline sheet={evaluateShip(conversion.ship)} />
      <div className="row">
        <Button look="primary" onPress={() => attempt(keep)}>
          Add it to the fleet
        </Button>
        <p className="aside">The original stays as it is.</p>
      </div>
      <ConversionReport report={conversion} />
    </Dialog>
  );
}
