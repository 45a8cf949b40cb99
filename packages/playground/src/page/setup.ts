// Fills in what the user has not chosen.
import type { Contestant } from "#engine";
import type { FlagValues, Question } from "backtrail";
import { type Description, type Flag, type Opening, type Typed, watchable } from "../protocol.ts";
import { type Choices, QUESTION_LABELS, type View } from "./address.ts";

export function questionsFor(view: View): Question[] {
  return view === "solve" ? (Object.keys(QUESTION_LABELS) as Question[]) : ["solve", "count"];
}

/** How the view is best opened, while its example is the one in the form. */
function openingOf(choices: Choices, description: Description): Opening["watch"] | undefined {
  const opening = choices.view === "solve" ? undefined : description.opening?.[choices.view];
  const shown = exampleIndex(typedOf(choices, description), description);
  return shown === opening?.example ? opening : undefined;
}

export function questionOf(choices: Choices, description: Description): Question {
  const { view, question } = choices;
  const wanted = question ?? openingOf(choices, description)?.question ?? description.question;
  if (questionsFor(view).includes(wanted)) return wanted;
  return wanted === "best" ? "solve" : "count";
}

/** The plugin's own flags, each in its declared type, without those that are blank. */
export function cleanFlags(values: FlagValues, flags: Readonly<Record<string, Flag>>): FlagValues {
  const given = Object.entries(flags).flatMap(([name, { type }]) => {
    const words = [values[name] ?? []]
      .flat()
      .map((value) => String(value).trim())
      .filter(Boolean);
    if (words.length === 0 || (type === "boolean" && words[0] !== "true")) return [];
    return [[name, type === "boolean" ? true : type === "string" ? words[0] : words] as const];
  });
  return Object.fromEntries(given);
}

/** The input in the form: an example, until there is another. */
export function typedOf(
  { view, parts, flags }: Choices,
  { examples, opening }: Description,
): Typed {
  if (parts !== undefined) return { parts, flags: flags ?? {} };
  const example = examples.at(view === "solve" ? 0 : (opening?.[view].example ?? 0));
  return { parts: example?.parts ?? [""], flags: flags ?? example?.flags ?? {} };
}

export function exampleIndex(typed: Typed, { examples, flags }: Description): number {
  const print = (each: Typed): string =>
    JSON.stringify([each.parts, cleanFlags(each.flags, flags)]);
  return examples.map(print).indexOf(print(typed));
}

const wordsOf = (parts: string[]): string[] =>
  parts
    .join(" ")
    .split(/[\s,;]+/)
    .filter(Boolean);

/** The example whose flags the form holds, if any. */
export function lenderOf(choices: Choices, description: Description): number {
  return choices.lender ?? exampleIndex(typedOf(choices, description), description);
}

/**
 * The choices for a new text. An example's flags stay while its text is only touched up. They must
 * not pass into the user's own input unasked, though flags that the user has set do.
 */
export function withParts(
  choices: Choices,
  description: Description,
  parts: string[],
  isFile = false,
): Partial<Choices> {
  const { flags } = typedOf(choices, description);
  const lender = lenderOf(choices, description);
  // A plugin's file that is loaded again may have fewer examples.
  if (!(lender in description.examples)) return { parts, flags, lender: -1 };
  const example = description.examples[lender];
  const [old, now] = [example.parts, parts].map(wordsOf);
  const kept = old.filter((word) => now.includes(word)).length;
  if (!isFile && kept > Math.max(old.length, now.length) / 2) return { parts, flags, lender };
  const [lent, given] = [example.flags, flags].map((each) => cleanFlags(each, description.flags));
  const own = Object.entries(flags).filter(([name]) => String(lent[name]) !== String(given[name]));
  return { parts, flags: Object.fromEntries(own), lender: -1 };
}

/** Watch shows a tree, or else how annealing improves its answer. */
const isWatched = ({ name, isTraced }: Contestant): boolean =>
  isTraced === true || name === "anneal";

export function offeredIn(view: View, contestants: readonly Contestant[]): Contestant[] {
  if (view === "watch") return contestants.filter(isWatched);
  return [{ name: "auto", kind: "strategy" }, ...contestants];
}

/** A choice that cannot answer the question is kept, so that the engine gets to say why. */
export function strategiesOf(
  choices: Choices,
  description: Description | undefined,
  contestants: readonly Contestant[],
): [string, string] {
  const { view, against } = choices;
  const able = contestants.filter(({ refusal }) => refusal === undefined).map(({ name }) => name);
  const advised =
    description?.examples[exampleIndex(typedOf(choices, description), description)]?.strategy;
  const strategy = choices.strategy ?? able.find((name) => name === advised);
  const isOffered =
    view !== "watch" || offeredIn(view, contestants).some(({ name }) => name === strategy);
  const one = strategy !== undefined && isOffered ? strategy : view === "solve" ? "auto" : "dfs";
  const saver = description && openingOf(choices, description)?.against;
  const other = [saver, one === saver ? "dfs" : "dp", ...watchable(contestants), ...able].find(
    (name) => name !== one && able.includes(name ?? ""),
  );
  return [one, against ?? other ?? "auto"];
}
