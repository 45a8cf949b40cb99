import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import UPlot from "uplot";
import { useSize } from "./use-size.ts";

const DARK = matchMedia("(prefers-color-scheme: dark)");

/** A canvas knows nothing of the style sheet, so its colours are read each time it is drawn. */
export function themeColor(name: string): () => string {
  return () => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function axis(overrides: UPlot.Axis): UPlot.Axis {
  return {
    stroke: themeColor("muted"),
    font: "11px sans-serif",
    grid: { stroke: themeColor("line"), width: 1 },
    ticks: { show: false },
    gap: 6,
    ...overrides,
  };
}

/** As wide as the longest label on a vertical axis. */
export function fitLabels(_: UPlot, labels: string[] | null): number {
  return 14 + 6.5 * Math.max(2, ...(labels ?? []).map((label) => label?.length ?? 0));
}

/** The plot is made anew when `options` is another object, so keep it steady. */
export function Plot(props: {
  label: string;
  height: number;
  options: Omit<UPlot.Options, "width" | "height">;
  data: UPlot.AlignedData;
}): VNode {
  const { options, data, height } = props;
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const [plot, setPlot] = useState<UPlot | undefined>(undefined);

  useLayoutEffect(() => {
    if (frame.current === null || width === 0) return undefined;
    const made = new UPlot({ ...options, width, height }, data, frame.current);
    const redraw = (): void => made.redraw();
    DARK.addEventListener("change", redraw);
    setPlot(made);
    return (): void => {
      DARK.removeEventListener("change", redraw);
      made.destroy();
    };
  }, [options, width, height]);

  useEffect(() => plot?.setData(data), [data]);

  return <div ref={frame} class="plot" role="img" aria-label={props.label} />;
}
