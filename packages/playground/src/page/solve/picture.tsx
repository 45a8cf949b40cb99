import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Notice } from "../shared/messages.tsx";
import { sourceOf } from "../shared/svg-source.ts";
import { useSize } from "../shared/use-size.ts";
import { type Sheet, sheetsOf } from "./sheets.ts";

/** In less room, the letters of a wide picture would be too small. */
const NARROW = 700;
/** A picture up to this high is shrunk a little to fit the window. A taller one scrolls with the page. */
const TALL = 800;

export function Picture(props: { svg: string; narrowSvg?: string; name: string }): VNode {
  const { svg, narrowSvg = svg, name } = props;
  const card = useRef<HTMLDivElement>(null);
  const isNarrow = useSize(card).width < NARROW;
  const [wide, narrow] = useMemo(() => [svg, narrowSvg].map(sourceOf), [svg, narrowSvg]);
  const [broken, setBroken] = useState<string | undefined>(undefined);
  const [height, setHeight] = useState(0);
  const [sheets, setSheets] = useState<Sheet[]>([]);

  useEffect(() => {
    const image = Object.assign(new Image(), { src: wide });
    image.onload = (): void => setSheets(sheetsOf(image));
    return (): void => void (image.onload = null);
  }, [wide]);

  return (
    <>
      <div ref={card} class="ruler" />
      {broken === wide ? (
        <Notice>
          The picture is not valid SVG. It needs an xmlns attribute, and text must be escaped.
        </Notice>
      ) : (
        <div class="picture">
          <img
            src={isNarrow ? narrow : wide}
            class={isNarrow || height > TALL ? undefined : "fitted"}
            style={{ "--natural": `${height}px` }}
            alt={`The answer, as ${name} draws it`}
            onLoad={(event) => setHeight(event.currentTarget.naturalHeight)}
            onError={() => setBroken(wide)}
          />
        </div>
      )}
      {sheets.length === 0 && <img class="sheet whole" src={wide} alt="" />}
      {sheets.map(({ top, height: tallness }) => (
        <div key={top} class="sheet" style={{ aspectRatio: `1 / ${tallness}` }}>
          <img src={wide} alt="" style={{ marginTop: `${-100 * top}%` }} />
        </div>
      ))}
    </>
  );
}
