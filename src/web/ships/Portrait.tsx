import "./Portrait.css";
import { type ReactNode, type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { COMMON_FORMS, drawPlate, type Form, PORTRAIT_SIZE } from "../../decks/portrait/plate.ts";
import { profileOf } from "../../registry/ships.ts";
import type { Ship } from "../../registry/systems.ts";
import type { HullForm } from "../../ship/profile.ts";
import { usePicture } from "../pictures/links.ts";

const BLANK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 480 280"/>';

/** The rarer forms are fetched when a ship first has one, which keeps them out of the first screen. */
function useDrawing(ship: Ship, isWanted: boolean): string {
  const [forms, setForms] = useState<Partial<Record<HullForm, Form>>>(COMMON_FORMS);
  const profile = useMemo(() => profileOf(ship), [ship]);
  const form = forms[profile.form];
  useEffect(() => {
    if (!form) void import("../../decks/portrait/portrait.ts").then(({ FORMS }) => setForms(FORMS));
  }, [form]);
  return useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(form && isWanted ? drawPlate(profile, form) : BLANK)}`,
    [profile, form, isWanted],
  );
}

/** Each drawing is a document of its own to the browser, and most of the Fleet's are far down the page. */
function useHasComeNear(element: RefObject<Element | null>): boolean {
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const watch = new IntersectionObserver(
      (seen) => seen.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      {
        rootMargin: "50%",
      },
    );
    watch.observe(element.current as Element);
    return () => watch.disconnect();
  }, [element]);
  return isNear;
}

export function Portrait({ ship }: { ship: Ship }): ReactNode {
  const own = usePicture(ship.picture);
  const frame = useRef<HTMLDivElement>(null);
  const drawn = useDrawing(ship, useHasComeNear(frame));
  const alt = own ? `Picture of ${ship.name}` : `Side view of ${ship.name}`;
  return (
    <div className="portrait" ref={frame}>
      {own && <img className="portrait-backdrop" src={own} alt="" draggable={false} decoding="async" />}
      <img src={own ?? drawn} alt={alt} draggable={false} {...PORTRAIT_SIZE} />
    </div>
  );
}
