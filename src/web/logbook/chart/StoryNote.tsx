import { Sailboat } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Story } from "../../../campaign/chart/story.ts";
import type { EntryRequest, Logbook } from "../../../campaign/logbook.ts";
import type { Place } from "../../../upkeep/chart-state.ts";
import { Button } from "../../kit/Button.tsx";
import { formOf, previewOf } from "../entry-form.ts";

interface Props {
  readonly book: Logbook;
  readonly story: Story;
  readonly onEnter: (request: EntryRequest) => void;
}

function Onward({ book, story, onEnter, next }: Props & { next: Place }): ReactNode {
  const ship = story.her.record.id;
  const form = useMemo(() => formOf(book, { deed: "voyage", ship }, { to: next.id }), [book, ship, next.id]);
  const { quote, refusal } = useMemo(() => previewOf(book, form), [book, form]);
  return (
    <>
      <Button look="primary" icon={Sailboat} isDisabled={refusal !== undefined} onPress={() => onEnter(form.request)}>
        Set sail for {next.name}
      </Button>
      {(refusal ? [refusal] : (quote?.warnings ?? [])).map((warning) => (
        <p key={warning} className="concern">
          {warning}
        </p>
      ))}
    </>
  );
}

/** What the GM wrote of the place where a ship lies, and the way on from it. */
export function StoryNote(props: Props): ReactNode {
  const { place, next } = props.story;
  return (
    <section className="logbook-story" aria-label="The story">
      <p>
        <b>{place.name}.</b> {place.story}
      </p>
      {next && <Onward {...props} next={next} />}
    </section>
  );
}
