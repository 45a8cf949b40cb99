// Fills in what the user has not chosen.
import type { Contestant } from "#engine";
import type { FlagValues, Question } from "backtrail";
import { type Description, type Flag, type Typed, watchable } from "../protocol.ts";
import { type Choices, QUESTION_LABELS, type View } from "./address.ts";

export function questionsFor(view: View): Question[] {
  return view === "solve" ? (Object.keys(QUESTION_LABELS) as Question[]) : ["solve", "count"];
}

export function questionOf({ view, question }: Choices, description: Description): Question {
  const wanted = question ?? description.question;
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

/** The input in the form: the first example, until there is another. */
export function typedOf({ parts, flags }: Choices, { examples }: Description): Typed {
  if (parts !== undefined) return { parts, flags: flags ?? {} };
  return { parts: examples[0]?.parts ?? [""], flags: flags ?? examples[0]?.flags ?? {} };
}

export function exampleIndex(typed: Typed, { examples, flags }: Description): number {
  const print = (each: Typed): string =>
    JSON.stringify([each.parts, cleanFlags(each.flags, flags)]);
  return examples.map(print).indexOf(print(typed));
}

export function offeredIn(view: View, contestants: readonly Contestant[]): Contestant[] {
  if (view === "watch") return contestants.filter(({ isTraced }) => isTraced);
  return [{ name: "auto", kind: "strategy" }, ...contestants];
}

/** A choice that cannot answer the question is kept, so that the engine gets to say why. */
export function strategiesOf(
  { view, strategy, against }: Choices,
  contestants: readonly Contestant[],
): [string, string] {
  const able = contestants.filter(({ refusal }) => refusal === undefined).map(({ name }) => name);
  const usual = view === "solve" ? "auto" : "dfs";
  const watched = watchable(contestants);
  const one =
    strategy === undefined || (view === "watch" && !watched.includes(strategy)) ? usual : strategy;
  const other = ["dp", ...watched, ...able].find((name) => name !== one && able.includes(name));
  return [one, against ?? other ?? "auto"];
}
