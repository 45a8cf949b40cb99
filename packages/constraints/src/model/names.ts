import type { Operand } from "../core/literal.ts";
import { Derived } from "./answer.ts";
import { Choice } from "./choice.ts";
import { decoderOf, termIn, type Unknown } from "./columns.ts";
import { Rule, Term } from "./term.ts";

/** A variable that the model made. */
export interface Declared {
  readonly unknown: Unknown;
  readonly operand: Operand;
  readonly name: string | undefined;
  /** What to call one that a rule made. */
  readonly title: string | undefined;
  /** What to call those of its values that have no name, by their codes. */
  readonly unnamed?: (code: number) => string;
}

/** A variable as its author knows it. */
export interface Named {
  readonly name: string;
  readonly offset: number;
  show(value: number): string;
}

/** What a value goes by. A record needs a name for that. */
export function labelOf(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return String(value);
  const { name, label, id } = value as Record<string, unknown>;
  const title = [name, label, id].find((each) => ["string", "number"].includes(typeof each));
  return title === undefined ? undefined : String(title as string);
}

export function viewOf(unknown: Unknown): number | undefined {
  if (unknown instanceof Rule) return unknown.node.literal?.view;
  const { form } = termIn(unknown).node;
  return form && "view" in form ? form.view : undefined;
}

/** The keys and members of a list, a record, a Map or a Set. */
export function entriesOf(item: object): Iterable<[unknown, unknown]> {
  if (item instanceof Map) return item;
  return Array.isArray(item) || item instanceof Set ? [...item].entries() : Object.entries(item);
}

/** By view: where each variable stands in the answer, as in `rota.Ann[3]`. The nearest place counts. */
function placesIn(shape: unknown): Map<number, string> {
  const places = new Map<number, string>();
  const paths = new Map<unknown, string>([[shape, ""]]);
  for (const [item, path] of paths) {
    if (item instanceof Term || item instanceof Choice) {
      const view = viewOf(item);
      if (view !== undefined && !places.has(view)) places.set(view, path || "the answer");
      continue;
    }
    if (typeof item !== "object" || item === null || ArrayBuffer.isView(item)) continue;
    if (item instanceof Derived) continue;
    const isList = Array.isArray(item) || item instanceof Set;
    for (const [key, member] of entriesOf(item)) {
      const step = labelOf(key) ?? "…";
      const next = isList ? `${path || "answer"}[${step}]` : path ? `${path}.${step}` : step;
      if (typeof member === "object" && !paths.has(member)) paths.set(member, next);
    }
  }
  return places;
}

/** The model's variables by view. One without a name goes by its place in the answer. */
export function namesOf(declared: readonly Declared[], shape: unknown): Map<number, Named> {
  const places = placesIn(shape);
  return new Map(
    declared.map(({ unknown, operand: { view, offset }, name, title, unnamed }, index) => {
      const decode = decoderOf(unknown);
      const show = (code: number): string =>
        labelOf(decode(code)) ?? unnamed?.(code) ?? `value ${code + 1}`;
      return [
        view,
        { name: name ?? places.get(view) ?? title ?? `variable ${index + 1}`, offset, show },
      ];
    }),
  );
}
