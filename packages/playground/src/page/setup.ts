// Fills in what the user has not chosen.
import type { Contestant } from "#engine";
import type { FlagValues, Question } from "backtrail";
import {
  type Description,
  type Flag,
  type Jobs,
  type Opening,
  type Typed,
  watchable,
} from "../protocol.ts";
import { type Choices, QUESTION_LABELS, type View } from "./address.ts";

export function questionsFor(view: View): Question[] {
  return view === "solve" ? (Object.keys(QUESTION_LABELS) as Question[]) : ["solve", "count"];
}

/** How the view is best opened, while its example is the one in the form. */
function openingOf(choices: Choices, description: Description): Opening | undefined {
  const { opening } = description;
  const shown = exampleIndex(typedOf(choices, description), description);
  return shown === opening?.example ? opening : undefined;
}

/** What to try out before a view of trees opens. The user's own input needs nothing. */
export function trialFor(
  choices: Choices,
  description: Description,
): Omit<Jobs["open"]["request"], "plugin"> | undefined {
  const { view, parts } = choices;
  if (view === "solve") return undefined;
  if (parts === undefined) return { view };
  const example = exampleIndex(typedOf(choices, description), description);
  return example < 0 ? undefined : { view, example };
}

export function questionOf(choices: Choices, description: Description): Question {
  const { view, question } = choices;
  const wanted = question ?? openingOf(choices, description)?.question ?? description.question;
  if (questionsFor(view).includes(wanted)) return wanted;
  return wanted === "best" ? "solve" : "count";
}

/** A flag's values, without those that are blank. */
export function valuesOf(flags: FlagValues, name: string): string[] {
  return [flags[name] ?? []]
    .flat()
    .map((value) => String(value).trim())
    .filter(Boolean);
}

/** The plugin's own flags, each in its declared type, without those that are blank. */
export function cleanFlags(values: FlagValues, flags: Readonly<Record<string, Flag>>): FlagValues {
  const given = Object.entries(flags).flatMap(([name, { type }]) => {
    const words = valuesOf(values, name);
    if (words.length === 0 || (type === "boolean" && words[0] !== "true")) return [];
    return [[name, type === "boolean" ? true : type === "string" ? words[0] : words] as const];
  });
  return Object.fromEntries(given);
}

/** The input in the form: an example, until there is another. */
export function typedOf({ parts, flags }: Choices, { examples, opening }: Description): Typed {
  if (parts !== undefined) return { parts, flags: flags ?? {} };
  const example = examples.at(opening?.example ?? 0);
  return { parts: example?.parts ?? [""], flags: flags ?? example?.flags ?? {} };
}

export function exampleIndex(typed: Typed, { examples, flags }: Description): number {
  const print = (each: Typed): string =>
    JSON.stringify([each.parts, cleanFlags(each.flags, flags)]);
  return examples.map(print).indexOf(print(typed));
}

/** Watch shows a tree, or else how a local search improves its answer. */
const isWatched = ({ name, isTraced }: Contestant): boolean =>
  isTraced === true || name === "anneal" || name === "local";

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
