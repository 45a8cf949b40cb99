import { widthOf } from "./width.ts";

export const FONT = "'Helvetica Neue', Arial, 'DejaVu Sans', sans-serif";

export const PALETTE = {
  background: "#faf8f4",
  paper: "#ffffff",
  ink: "#26303b",
  muted: "#66707c",
  line: "#c5c9cf",
  faint: "#ebe7de",
  accent: "#3d7199",
  red: "#c0392f",
  green: "#47855f",
  gold: "#d9a13b",
} as const;

/** The outline of what a dead end is about. */
export const AT_FAULT = { fill: "none", stroke: PALETTE.red, "stroke-width": 3 } as const;

const SERIES = [
  "#8fb8d8",
  "#f0b97d",
  "#9ccba3",
  "#e79a97",
  "#bba8d6",
  "#e6d582",
  "#86cbc6",
  "#e5aecb",
  "#c5ab92",
  "#b4bcc6",
];

/** A fill for the index-th of any number of things. All are light enough to carry ink. */
export function seriesColor(index: number): string {
  return (
    SERIES[index] ?? `hsl(${Math.round(index * 137.508) % 360}, 48%, ${66 + (index % 3) * 7}%)`
  );
}

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

// XML 1.0 cannot hold these even as entities. Under the u flag a whole surrogate pair is in range.
// oxlint-disable-next-line no-control-regex
const ILLEGAL_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Makes any text safe as the content of an element or as the value of an attribute. */
export function escapeXml(text: string): string {
  return text.replace(ILLEGAL_IN_XML, "\ufffd").replace(/[&<>"']/g, (sign) => ENTITIES[sign]);
}

/** Numbers are rounded to three places, and `undefined` leaves the attribute out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** A coordinate, short enough for a path. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Attributes are escaped. Children are markup, so pass text through `label` or `escapeXml`. */
export function element(
  name: string,
  attributes: Attributes = {},
  children: string | readonly string[] = "",
): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? rounded(value) : escapeXml(value)}"`;
  }
  const content = typeof children === "string" ? children : children.join("");
  return content === "" ? `<${tag}/>` : `<${tag}>${content}</${name}>`;
}

/** Text, escaped, with its baseline at `y`. */
export function label(text: string | number, x: number, y: number, style: Attributes = {}): string {
  return element("text", { x, y, ...style }, escapeXml(String(text)));
}

/** A generous guess at a label's width, since no font is at hand to measure. */
export function labelWidth(text: string, fontSize = 14): number {
  return Math.ceil(widthOf(text) * fontSize * 0.6);
}

/** A whole picture. Shapes and text inherit the ink, and text a size of 14. */
export function svgDocument(
  { title, width, height }: { title: string; width: number; height: number },
  children: readonly string[],
): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    width,
    height,
    role: "img",
    "font-family": FONT,
    "font-size": 14,
    fill: PALETTE.ink,
  };
  const content = [
    element("title", {}, escapeXml(title)),
    element("rect", { width, height, fill: PALETTE.background }),
    ...children,
  ];
  return `${element("svg", attributes, `\n${content.join("\n")}\n`)}\n`;
}
