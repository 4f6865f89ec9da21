import { type PlotOptions, plot } from "@observablehq/plot";
import { type ReactNode, useEffect, useRef, useState } from "react";

interface Props {
  readonly title: string;
  /** What it shows, in words, for those who cannot see it too. */
  readonly children: ReactNode;
  readonly options: PlotOptions;
}

/** A chart as wide as its place. */
export function Chart({ title, options, children }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const watch = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (frame.current) watch.observe(frame.current);
    return () => watch.disconnect();
  }, []);
  useEffect(() => {
    const style = { fontFamily: "inherit", fontSize: "12px", overflow: "visible" };
    const margins = { marginLeft: 42, marginRight: 12, marginTop: 12, marginBottom: 38 };
    if (width > 0) frame.current?.replaceChildren(plot({ width, height: 200, style, ...margins, ...options }));
  }, [width, options]);
  return (
    <figure className="lab-chart">
      <figcaption className="rubric">{title}</figcaption>
      <div ref={frame} style={{ minHeight: options.height ?? 200 }} aria-hidden />
      <p className="aside">{children}</p>
    </figure>
  );
}
