import { memo, type ReactNode, useLayoutEffect, useRef } from "react";

function sameTag(one: Element, other: Element): boolean {
  return one.childElementCount > 0 && one.cloneNode().isEqualNode(other.cloneNode());
}

/** Replaces only what differs, so that the browser repaints only the squares that a drag touches. */
function patch(shown: Element, wanted: Element): void {
  const olds = [...shown.children];
  const news = [...wanted.children];
  for (const [index, next] of news.entries()) {
    const old = olds[index];
    if (!old) shown.append(next);
    else if (old.isEqualNode(next)) continue;
    else if (sameTag(old, next)) patch(old, next);
    else old.replaceWith(next);
  }
  for (const old of olds.slice(news.length)) old.remove();
}

/** `markup` comes from Keelson's own drawing code, which escapes every name. */
export const Layer = memo(function Layer({ markup }: { markup: string }): ReactNode {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const wanted = document.createElementNS("http://www.w3.org/2000/svg", "g");
    wanted.innerHTML = markup;
    if (group.current) patch(group.current, wanted);
  }, [markup]);
  return <g ref={group} />;
});
