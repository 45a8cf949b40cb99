// A cell's text is a list of runs, each of which may have a font of its own.
import { type Attribute, isTrue } from "./xml.ts";

export interface Run {
  text: string;
  /** Left out where the run has the cell's font. */
  isStruck?: boolean;
  isRaised?: boolean;
}

export interface Shown {
  text: string;
  struck: "none" | "some" | "all";
}

/** For each element inside a string. */
export function openInRuns(runs: Run[], name: string, attribute: Attribute): void {
  if (name === "r") runs.push({ text: "" });
  const run = runs.at(-1);
  if (!run) return;
  if (name === "rPr") run.isStruck = false;
  else if (name === "strike") run.isStruck = isTrue(attribute("val") ?? "1");
  else if (name === "vertAlign") run.isRaised = attribute("val") === "superscript";
}

export function addToRuns(runs: Run[], text: string): void {
  if (runs.length === 0) runs.push({ text });
  else runs.at(-1)!.text += text;
}

function textOf(runs: readonly Run[]): string {
  let whole = "";
  for (const { text, isRaised } of runs) {
    // A footnote's mark is no further digit of the number before it.
    whole += isRaised && /^\d/.test(text) && /\d/.test(whole.slice(-1)) ? `^${text}` : text;
  }
  return whole.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** What is struck out is left out, unless nothing else is there. */
export function joinRuns(runs: readonly Run[], isCellStruck: boolean): Shown {
  const kept = runs.filter(({ isStruck = isCellStruck, text }) => !isStruck || text.trim() === "");
  const text = textOf(kept);
  if (kept.length === runs.length) return { text, struck: "none" };
  return text.trim() === "" ? { text: textOf(runs), struck: "all" } : { text, struck: "some" };
}
