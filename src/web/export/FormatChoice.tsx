import type { ReactNode } from "react";
import { FORMAT_GROUPS, FORMATS, type Format } from "../../documents/export-formats.ts";

interface Props {
  readonly chosen: Format;
  readonly onChoose: (format: Format) => void;
}

export function FormatChoice({ chosen, onChoose }: Props): ReactNode {
  return (
    <div className="export-formats" role="radiogroup" aria-label="Format">
      {FORMAT_GROUPS.map((title) => (
        <fieldset key={title}>
          <legend className="aside">{title}</legend>
          {Object.values(FORMATS)
            .filter(({ group }) => group === title)
            .map((format) => (
              <label key={format.name} className="radio-tile">
                <input type="radio" name="format" checked={format === chosen} onChange={() => onChoose(format)} />
                {format.name}
              </label>
            ))}
        </fieldset>
      ))}
      <p aria-live="polite">{chosen.about}.</p>
    </div>
  );
}
