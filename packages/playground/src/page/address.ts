// The view as the fragment of an address, which a browser never sends to a host.
import type { FlagValues, Question } from "backtrail";

export const VIEWS = ["solve", "watch", "compare"] as const;
export type View = (typeof VIEWS)[number];

export const QUESTION_LABELS: Record<Question, string> = {
  solve: "Solve",
  count: "Count",
  all: "List all",
  best: "Best few",
  sample: "Sample",
};

export interface Origin {
  /** The example that they came with, while its text is in the form. */
  example?: number;
  /** Whether the user has set any since. */
  isAdjusted?: boolean;
  /** Those of the input that this one replaced, but for fields that the user has edited since. */
  earlier?: FlagValues;
}

/** What the user has chosen. Whatever is absent has a default that depends on the plugin. */
export interface Choices {
  view: View;
  plugin?: string;
  parts?: string[];
  flags?: FlagValues;
  /** Where the flags came from. It is no part of the address. */
  origin?: Origin;
  instance?: number;
  question?: Question;
  strategy?: string;
  /** The second strategy of a comparison. */
  against?: string;
  n?: number;
  seed?: number;
  seconds?: number;
}

const WORDS = ["plugin", "question", "strategy", "against"] as const;
const NUMBERS = ["instance", "n", "seed", "seconds"] as const;
const FLAG = "flag.";

/** Browsers and mail programs differ on how long an address may be, and cut it without a word. */
const LONGEST = 60_000;

function encode(choices: Choices): string {
  const fields = new URLSearchParams({ view: choices.view });
  for (const name of [...WORDS, ...NUMBERS]) {
    if (choices[name] !== undefined) fields.set(name, String(choices[name]));
  }
  for (const [name, value] of Object.entries(choices.flags ?? {})) {
    for (const each of [value ?? []].flat()) fields.append(FLAG + name, String(each));
  }
  for (const part of choices.parts ?? []) fields.append("input", part);
  return `#${fields}`;
}

export function fitsInAddress(choices: Choices): boolean {
  return encode(choices).length <= LONGEST;
}

/** An input that does not fit is left empty, so that nobody takes an example for it. */
export function toAddress(choices: Choices): string {
  return encode(fitsInAddress(choices) ? choices : { ...choices, parts: [""] });
}

/** Every flag comes back as a list of strings, since only the plugin knows its type. */
export function fromAddress(fragment: string): Choices {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const choices: Choices = { view: VIEWS.find((view) => view === fields.get("view")) ?? "solve" };
  for (const name of WORDS) {
    const word = fields.get(name);
    if (!word) continue;
    if (name !== "question") choices[name] = word;
    else if (Object.hasOwn(QUESTION_LABELS, word)) choices.question = word as Question;
  }
  for (const name of NUMBERS) {
    const number = Number(fields.get(name) || NaN);
    if (number >= 0 && Number.isFinite(number)) choices[name] = number;
  }
  if (fields.has("input")) choices.parts = fields.getAll("input");
  const flags = [...fields.keys()].filter((key) => key.startsWith(FLAG));
  if (flags.length > 0) {
    choices.flags = Object.fromEntries(
      flags.map((key) => [key.slice(FLAG.length), fields.getAll(key)]),
    );
  }
  return choices;
}
