import type { ComponentChildren, VNode } from "preact";
import type { Drawing } from "../../protocol.ts";
import { Picture } from "./picture.tsx";

const LONGEST_TEXT = 50_000;

function download(name: string, text: string): void {
  // Never an image type: opened from this page's own address, an SVG could run its scripts.
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

export function Answer(props: {
  drawing: Drawing;
  name: string;
  children?: ComponentChildren;
}): VNode {
  const { drawing, name } = props;
  const { svg, narrowSvg, csv, text = "" } = drawing;
  const stem = name.replace(/\.\w+$/, "");
  const files = [
    { label: "SVG", extension: "svg", content: svg },
    { label: "CSV", extension: "csv", content: csv },
    { label: "Text", extension: "txt", content: text && `${text.trimEnd()}\n` },
  ];
  return (
    <section class="card answer">
      <div class="card-head">
        <h3>Answer</h3>
        <div class="buttons">
          {files.map(
            ({ label, extension, content }) =>
              content && (
                <button
                  key={label}
                  type="button"
                  class="quiet download"
                  aria-label={`Download ${label}`}
                  onClick={() => download(`${stem}.${extension}`, content)}
                >
                  {label}
                </button>
              ),
          )}
          <button type="button" class="quiet" onClick={() => print()}>
            Print
          </button>
        </div>
      </div>
      {props.children}
      {svg !== undefined && <Picture svg={svg} narrowSvg={narrowSvg} name={name} />}
      {text !== "" && (
        <pre tabIndex={0}>
          {text.length <= LONGEST_TEXT
            ? text
            : `${text.slice(0, LONGEST_TEXT)}\n… Download the text for the rest.`}
        </pre>
      )}
    </section>
  );
}
