import { Moon, Trash2 } from "lucide-react";
import { type ReactNode, useImperativeHandle, useRef } from "react";
import { FARTHEST, type Point } from "../../../../battle/state.ts";
import { whole } from "../../../../core/fields.ts";
import { feetBetween } from "../../../../geometry/plane.ts";
import { type OpenEntry, type OpenScenario, startingPlaces } from "../../../../systems/astral/battle/set-up.ts";
import { RULEBOOK } from "../../../../systems/astral/data/rulebook.ts";
import { Button, IconButton } from "../../../kit/Button.tsx";
import { SelectInput, Tick } from "../../../kit/Inputs.tsx";
import { NumberInput } from "../../../kit/NumberInput.tsx";
import type { EntryProps, Locate, SetUpProps } from "../../../table/boards.ts";
import { beginDrag } from "../../../table/chart/drag.ts";
import { LoneToken } from "../../../table/chart/Token.tsx";
import { type Draft, everyoneIn, nameOf, piecesOf, withEntry } from "../../../table/set-up/draft.ts";
import { uniqueName } from "../../../table/set-up/recruit.tsx";
import { Rock, Ruler, scaleFor, showFeet } from "./Ruler.tsx";

const GRAIN_FEET = 5;
const USUAL_FEET = 500;
const PLACE = whole({ min: -FARTHEST, max: FARTHEST });
const DISTANCE = whole({ max: FARTHEST });

export function RangeEntryFields({ entry, onChange }: EntryProps): ReactNode {
  const { loaded } = entry as OpenEntry;
  return (
    <SelectInput
      label="Its weapons start"
      options={[
        { value: "", label: "As the others" },
        { value: "true", label: "Loaded" },
        { value: "false", label: "Unloaded" },
      ]}
      value={String(loaded ?? "")}
      onChange={(value) => onChange({ loaded: value ? value === "true" : undefined })}
    />
  );
}

export function RangeSetUp({ draft, selected, onSelect, onChange, locate }: SetUpProps): ReactNode {
  const scenario = draft as OpenScenario;
  const { obstacles = [], battle, loaded = false } = scenario;
  const line = useRef<HTMLDivElement>(null);
  const distances = RULEBOOK.catalog(scenario).distances.all;
  const named = distances.find(({ id }) => id === scenario.distance)?.feet;
  const distance = typeof scenario.distance === "number" ? scenario.distance : (named ?? USUAL_FEET);
  const starts = battle.length > 0 ? startingPlaces({ ...scenario, distance }) : [];
  const lanes = [
    ...piecesOf(draft, selected).map(({ entry, label, ...token }, index) => ({
      id: entry.id,
      name: label,
      at: starts[index] ?? entry.at ?? ([0, 0] as const),
      picture: <LoneToken {...token} degrees={token.side === 0 ? 90 : -90} />,
    })),
    ...obstacles.map((rock) => ({ id: rock.id, name: nameOf(rock), at: rock.at, picture: <Rock /> })),
  ];
  const xs = lanes.map(({ at }) => at[0]);
  const scale = scaleFor(Math.min(0, ...xs), 1.1 * Math.max(distance, ...xs));
  const placeAt: Locate = (x, y) => {
    const { left, width } = (line.current as HTMLDivElement).getBoundingClientRect();
    if (!line.current?.closest(".board")?.contains(document.elementFromPoint(x, y))) return undefined;
    return [GRAIN_FEET * Math.round(scale.feetAt((x - left) / width) / GRAIN_FEET), 0];
  };
  useImperativeHandle(locate, () => placeAt);

  const change = (fields: Partial<OpenScenario>): void => onChange({ ...draft, ...fields } as Draft);
  function slide(id: string, [, y]: Point, x: number): void {
    const at: [number, number] = [x, Math.round(y)];
    if (obstacles.some((rock) => rock.id === id))
      change({ obstacles: obstacles.map((rock) => (rock.id === id ? { ...rock, at } : rock)) });
    else onChange(withEntry(draft, id, { at }));
  }
  const lineUp = (feet: number): void =>
    change({ distance: feet, battle: battle.map((entry) => ({ ...entry, at: undefined })) });
  function addObstacle(): void {
    const moonlet = uniqueName("Moonlet", [...everyoneIn(draft), ...obstacles]);
    change({ obstacles: [...obstacles, { ...moonlet, at: [Math.round(distance / 2), 100] }] });
  }
  const [first] = lanes;
  const chosen = lanes.find(({ id }) => id === selected);

  return (
    <div className="board sky">
      <div className="range-scroll">
        <div ref={line} className="range-line">
          <Ruler scale={scale} />
          {lanes.length === 0 && <p className="range-empty">Drag a ship onto the line, or press it in the list.</p>}
          {lanes.map(({ id, name, at, picture }) => (
            <div key={id} className="range-lane">
              <button
                type="button"
                className="range-mark range-movable"
                aria-pressed={id === selected}
                data-flipped={Number.parseFloat(scale.along(at[0])) > 50}
                style={{ left: scale.along(at[0]) }}
                onClick={() => onSelect(id === selected ? undefined : id)}
                onPointerDown={(press) =>
                  beginDrag(press, (x, y) => slide(id, at, placeAt(x, y)?.[0] ?? Math.round(at[0])))
                }
              >
                {picture}
                <span className="range-caption">
                  <b>{name}</b>
                  {first && id !== first.id && (
                    <span className="aside">
                      {showFeet(feetBetween(first.at, at))} from {first.name}
                    </span>
                  )}
                </span>
              </button>
            </div>
          ))}
        </div>
      </div>
      <div className="range-foot">
        <div className="board-bar paper">
          {chosen ? (
            <NumberInput
              key={chosen.id}
              label={`${chosen.name} is at, in feet`}
              field={PLACE}
              value={Math.round(chosen.at[0])}
              onChange={(x = 0) => slide(chosen.id, chosen.at, x)}
            />
          ) : (
            <>
              <NumberInput
                label="Starting distance"
                field={DISTANCE}
                value={distance}
                onChange={(feet = distance) => lineUp(feet)}
              />
              {distances.map(({ id, name, feet = USUAL_FEET }) => (
                <Button key={id} look="quiet" title={showFeet(feet)} onPress={() => lineUp(feet)}>
                  {name}
                </Button>
              ))}
              <Tick label="Weapons loaded" checked={loaded} onChange={(on) => change({ loaded: on })} />
            </>
          )}
          {obstacles.some(({ id }) => id === selected) && (
            <IconButton
              icon={Trash2}
              label="Remove"
              onPress={() => change({ obstacles: obstacles.filter(({ id }) => id !== selected) })}
            />
          )}
          <Button icon={Moon} onPress={addObstacle}>
            Obstacle
          </Button>
        </div>
      </div>
    </div>
  );
}
