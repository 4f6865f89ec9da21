import { Sailboat } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Story } from "../../../campaign/chart/story.ts";
import type { EntryRequest, Logbook } from "../../../campaign/logbook.ts";
import type { Place } from "../../../upkeep/chart-state.ts";
import type { ShipDraft } from "../../../upkeep/draft.ts";
import { Button } from "../../kit/Button.tsx";
import { formOf, type Preview, previewOf } from "../entry-form.ts";

interface Props {
  readonly book: Logbook;
  readonly story: Story;
  readonly onEnter: (request: EntryRequest) => void;
}

interface Sailing extends Preview {
  readonly name: string;
  readonly request: EntryRequest;
}

function sailingOf(book: Logbook, { name, record }: ShipDraft, to: Place): Sailing {
  const form = formOf(book, { deed: "voyage", ship: record.id }, { to: to.id });
  return { name, request: form.request, ...previewOf(book, form) };
}

function prizeRemark({ name, quote, refusal }: Sailing): string {
  if (refusal) return `${name} stays behind. ${refusal}`;
  return [`${name} sails in company.`, ...(quote?.warnings ?? [])].join(" ");
}

function Onward({ book, story, onEnter, next }: Props & { next: Place }): ReactNode {
  const own = useMemo(() => sailingOf(book, story.her, next), [book, story, next]);
  const prizes = useMemo(() => story.prizes.map((prize) => sailingOf(book, prize, next)), [book, story, next]);
  const warnings = own.refusal ? [own.refusal] : [...(own.quote?.warnings ?? []), ...prizes.map(prizeRemark)];

  function setSail(): void {
    for (const { request, refusal } of [own, ...prizes]) if (!refusal) onEnter(request);
  }

  return (
    <>
      <Button look="primary" icon={Sailboat} isDisabled={own.refusal !== undefined} onPress={setSail}>
        Set sail for {next.name}
      </Button>
      {warnings.map((warning) => (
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
