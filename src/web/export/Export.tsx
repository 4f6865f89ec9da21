import "../form/SwitchField.css";
import "./Export.css";
import { Copy, Download } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { same } from "../../core/same.ts";
import { planOf } from "../../decks/ship-plan.ts";
import { type ExportOptions, FORMATS, type Format, showsDecks } from "../../documents/export-formats.ts";
import { fileNameFor } from "../../documents/file-name.ts";
import { disclosedShip } from "../../documents/notes.ts";
import { deckTitle } from "../../plan/plan.ts";
import type { Ship } from "../../registry/systems.ts";
import { ConversionReport } from "../conversion/ConversionReport.tsx";
import { DeckPicture } from "../decks/DeckPicture.tsx";
import { Button } from "../kit/Button.tsx";
import { copyText } from "../kit/clipboard.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { download } from "../kit/download.ts";
import { SelectInput } from "../kit/Inputs.tsx";
import { messageOf } from "../kit/toast.ts";
import { unlessRefused } from "../kit/unless-refused.ts";
import { FormatChoice } from "./FormatChoice.tsx";
import { writeOffThread } from "./off-thread.ts";
import { usePreview } from "./preview.ts";
import { Warnings } from "./Warnings.tsx";

interface Props {
  readonly ship: Ship;
  /** The options to start from. With a deck among them, the dialog opens on a picture of it. */
  readonly usual?: Partial<ExportOptions>;
  readonly onClose: () => void;
}

const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
] as const;
const SWITCHES = [
  ["labels", "Labels"],
  ["ink", "Save ink"],
  ["notes", "Include her notes"],
] as const;

function deckTitles(ship: Ship): string[] {
  const plan = unlessRefused(() => planOf(ship));
  return typeof plan === "string" ? [] : plan.decks.map(deckTitle);
}

/** Pages of a picture in base 64 would hide the rest. Copy and Download give it whole. */
function abridged(text: string): string {
  return text.replace(/(;base64,)[\w+/=]{100,}/g, "$1…");
}

interface Progress {
  readonly text: string;
  readonly failed?: boolean;
  /** Set while a file is being written. Aborting it stops the work. */
  readonly work?: AbortController;
  readonly share?: number;
}

const PLAIN: ExportOptions = { paper: "a4", labels: true };

export default function Export({ ship, usual, onClose }: Props): ReactNode {
  const [formatId, setFormatId] = useState(usual?.deck ? "png" : "pdf");
  // Labels that are off for a picture are still wanted on the record sheet.
  const [choices, setChoices] = useState({ pictures: { ...PLAIN, ...usual }, others: PLAIN });
  const [progress, setProgress] = useState<Progress>();
  const format = FORMATS[formatId] as Format;
  const { takes } = format;
  const isPicture = showsDecks(format);
  const family = isPicture ? "pictures" : "others";
  const options = choices[family];
  const titles = useMemo(() => (isPicture ? deckTitles(ship) : []), [ship, isPicture]);
  const hasNotes = useMemo(() => !same(ship, disclosedShip(ship, {})), [ship]);
  const preview = usePreview(ship, format, options);
  const deck = takes.includes("deck") ? (options.deck ?? 1) : options.deck;
  const decks = titles.map((label, index) => ({ value: String(index + 1), label }));
  const work = progress?.work;
  useEffect(() => () => work?.abort(), [work]);

  function change(some: Partial<ExportOptions>, families: readonly (typeof family)[] = [family]): void {
    setChoices({ ...choices, ...Object.fromEntries(families.map((id) => [id, { ...choices[id], ...some }])) });
  }

  function choose(chosen: string): void {
    setFormatId(chosen);
    if (!work) setProgress(undefined);
    if (FORMATS[chosen]?.takes.includes("decks")) change({ deck: undefined }, ["pictures"]);
  }

  async function save(): Promise<void> {
    if (work) return;
    const begun = { text: "Drawing…", work: new AbortController() };
    setProgress(begun);
    const tell = (share: number): void => setProgress((now) => (now?.work === begun.work ? { ...now, share } : now));
    const part = isPicture && deck && titles.length > 1 ? ` ${deck} ${titles[deck - 1]}` : "";
    const name = fileNameFor(part ? ship.name.slice(0, 36) + part : ship.name, format.extension);
    try {
      const written =
        preview.text ?? (await writeOffThread(ship, formatId, { ...options, deck }, tell, begun.work.signal));
      download(name, written as BlobPart, format.mediaType);
      setProgress({ text: `Downloaded ${name}.` });
    } catch (error) {
      setProgress({ failed: !begun.work.signal.aborted, text: messageOf(error) });
    }
  }

  async function copy(text: string): Promise<void> {
    try {
      await copyText(text);
      setProgress({ text: "Copied." });
    } catch (error) {
      setProgress({ failed: true, text: messageOf(error) });
    }
  }

  return (
    <Dialog title={`Export ${ship.name}`} onClose={onClose}>
      <FormatChoice chosen={formatId} onChoose={choose} />
      {isPicture && <DeckPicture ship={ship} deck={(deck ?? 1) - 1} labels={options.labels} ink={options.ink} />}
      {format.pasted && (
        <textarea
          className="export-text"
          aria-label="Preview"
          readOnly
          value={abridged(preview.text ?? "")}
          spellCheck={false}
        />
      )}
      {preview.refusal && <p className="refusal">{preview.refusal}</p>}
      <Warnings format={format} ship={ship} options={options} />
      <div className="export-options">
        {isPicture && decks.length > 1 && (
          <SelectInput
            label="Deck"
            options={takes.includes("decks") ? [{ value: "", label: "Every deck" }, ...decks] : decks}
            value={String(deck ?? "")}
            onChange={(chosen) => change({ deck: Number(chosen) || undefined })}
          />
        )}
        {takes.includes("paper") && (
          <SelectInput
            label="Paper"
            options={PAPERS}
            value={options.paper}
            onChange={(paper) => change({ paper }, ["pictures", "others"])}
          />
        )}
        {SWITCHES.filter(([id]) => takes.includes(id) && (id !== "notes" || hasNotes)).map(([id, label]) => {
          const on = Boolean(options[id]);
          return (
            <label key={id} className="switch">
              <input
                type="checkbox"
                role="switch"
                aria-checked={on}
                checked={on}
                onChange={() => change({ [id]: !on })}
              />
              <span className="field-label">{label}</span>
            </label>
          );
        })}
      </div>
      <div className="row">
        <Button look="primary" icon={Download} aria-disabled={work !== undefined} onPress={save}>
          Download
        </Button>
        {format.pasted && (
          <Button icon={Copy} isDisabled={preview.text === undefined} onPress={() => copy(preview.text ?? "")}>
            Copy
          </Button>
        )}
        {work && (
          <>
            <progress aria-label="Progress" value={progress?.share} />
            <Button onPress={() => work.abort()}>Stop</Button>
          </>
        )}
        <p className={progress?.failed ? "refusal" : "aside"} aria-live="polite">
          {progress?.text}
        </p>
      </div>
      {preview.report && <ConversionReport report={preview.report} />}
    </Dialog>
  );
}
