import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Notice } from "../shared/messages.tsx";
import { type Sheet, sheetsOf } from "./sheets.ts";

/** A plugin's markup is not trusted. As an image it can run nothing and fetch nothing. */
export function Picture({ svg, name }: { svg: string; name: string }): VNode {
  const source = useMemo(() => {
    const wellFormed = new TextDecoder().decode(new TextEncoder().encode(svg));
    return `data:image/svg+xml,${encodeURIComponent(wellFormed)}`;
  }, [svg]);
  const [broken, setBroken] = useState<string | undefined>(undefined);
  const [sheets, setSheets] = useState<Sheet[]>([]);

  if (broken === source) {
    return (
      <Notice>
        The picture is not valid SVG. It needs an xmlns attribute, and text must be escaped.
      </Notice>
    );
  }
  return (
    <>
      <div class="picture" tabIndex={0}>
        <img
          src={source}
          alt={`The answer, as ${name} draws it`}
          onLoad={(event) => setSheets(sheetsOf(event.currentTarget))}
          onError={() => setBroken(source)}
        />
      </div>
      {sheets.map(({ top, height }) => (
        <div key={top} class="sheet" style={{ aspectRatio: `1 / ${height}` }}>
          <img src={source} alt="" style={{ marginTop: `${-100 * top}%` }} />
        </div>
      ))}
    </>
  );
}
