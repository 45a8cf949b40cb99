import { Choice } from "./choice.ts";
import type { Model } from "./model.ts";
import { Rule, Term } from "./term.ts";

export type Kind = "number" | "boolean" | "choice";

/** A variable as its author knows it. */
export interface Named {
  readonly name: string;
  readonly offset: number;
  show(value: number): string;
}

/** What a record goes by, if it has a name. */
function labelOf(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return String(value);
  const { name, label, id } = value as Record<string, unknown>;
  const title = [name, label, id].find((each) => ["string", "number"].includes(typeof each));
  return title === undefined ? undefined : String(title as string);
}

function viewOf(item: unknown): number | undefined {
  if (item instanceof Rule) return item.literal?.view;
  const { form } = item instanceof Choice ? item.code : item instanceof Term ? item : {};
  return form && "view" in form ? form.view : undefined;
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
    const isList = Array.isArray(item) || item instanceof Set;
    const entries: Iterable<[unknown, unknown]> =
      item instanceof Map ? item : isList ? [...item].entries() : Object.entries(item);
    for (const [key, member] of entries) {
      const step = labelOf(key) ?? "…";
      const next = isList ? `${path || "answer"}[${step}]` : path ? `${path}.${step}` : step;
      if (typeof member === "object" && !paths.has(member)) paths.set(member, next);
    }
  }
  return places;
}

/** @internal The model's variables by view. One without a name goes by its place in the answer. */
export function namesOf(
  { variables, kinds, names, scope }: Pick<Model, "variables" | "kinds" | "names" | "scope">,
  shape: unknown,
): Map<number, Named> {
  const places = placesIn(shape);
  const shows: Record<Kind, Named["show"]> = {
    number: String,
    boolean: (value) => String(value === 1),
    choice: (code) => labelOf(scope.values[code]) ?? `value ${code + 1}`,
  };
  return new Map(
    variables.map(({ view, offset }, index) => {
      const name = names.get(view) ?? places.get(view) ?? `variable ${index + 1}`;
      return [view, { name, offset, show: shows[kinds[index]] }];
    }),
  );
}
