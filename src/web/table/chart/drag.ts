import type { PointerEvent as PressEvent } from "react";

/** A press that moves less than this is a tap. */
const SLACK_PX = 6;

/** Carries a picture of the pressed token with the pointer, and calls `onDrop` where it is let go. */
export function beginDrag(press: PressEvent, onDrop: (clientX: number, clientY: number) => void): void {
  const token = (press.target as Element).closest(".token") ?? press.currentTarget.querySelector(".token");
  if (press.button !== 0 || !token) return;
  const ghost = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  ghost.setAttribute("viewBox", "-40 -40 80 80");
  ghost.classList.add("drag-ghost");
  ghost.appendChild(token.cloneNode(true) as SVGElement).removeAttribute("style");
  const listening = new AbortController();
  const onMove = ({ clientX, clientY }: PointerEvent): void => {
    if (Math.hypot(clientX - press.clientX, clientY - press.clientY) > SLACK_PX) document.body.append(ghost);
    ghost.style.translate = `${clientX}px ${clientY}px`;
  };
  const onEnd = ({ type, clientX, clientY }: PointerEvent): void => {
    const dropped = ghost.isConnected && type === "pointerup";
    listening.abort();
    ghost.remove();
    if (!dropped) return;
    // The click that ends a drag is no tap.
    addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
    onDrop(clientX, clientY);
  };
  addEventListener("pointermove", onMove, listening);
  addEventListener("pointerup", onEnd, listening);
  addEventListener("pointercancel", onEnd, listening);
}
