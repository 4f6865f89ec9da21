import { BookMarked, Sailboat } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../kit/Button.tsx";
import { attempt } from "../kit/toast.ts";
import { hrefTo } from "../shell/route.ts";
import { useUnbinned } from "../storage/records.ts";

/** The campaign's rules load only now, which keeps them out of the first screen. */
export async function playAdventure(): Promise<void> {
  const { storeAdventure } = await import("./adventure.ts");
  location.assign(await storeAdventure());
}

/** A GM who has a campaign already is more likely to want that. */
export function AdventureButtons(): ReactNode {
  const [latest] = useUnbinned("campaign");
  return (
    <>
      {latest && (
        <a className="button button-primary" href={hrefTo("logbook", latest.id)}>
          <BookMarked aria-hidden /> Carry on: {latest.name}
        </a>
      )}
      <Button look={latest ? "quiet" : "primary"} icon={Sailboat} onPress={() => attempt(playAdventure)}>
        Start the adventure
      </Button>
    </>
  );
}
