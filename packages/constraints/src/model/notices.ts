// What a model says that its author may not have meant.
import { described, fault } from "../encode/faults.ts";
import { Choice } from "./choice.ts";
import { decoderOf, termIn } from "./columns.ts";
import { labelOf, type Named, viewOf } from "./names.ts";
import type { Call, Scope } from "./scope.ts";
import { Rule, Term } from "./term.ts";

type Names = () => Map<number, Named>;

const MOST_SHOWN = 3;

/** Once all steps are taken. */
export function noticesOf(scope: Scope, names: Names): string[] {
  return [
    ...unusedRules(scope, names),
    ...narrowings(scope, names),
    ...strayValues(scope, names),
    ...Array.from(
      scope.narrowCalls,
      (place) =>
        `The function of ${place} has one parameter, and so gets only the first variable's value. For a list of them all, write (...values) => ….`,
    ),
  ];
}

function unusedRules({ unused }: Scope, names: Names): string[] {
  const calls = [...unused.values()];
  unused.clear();
  if (calls.length === 0) return [];
  for (const { place } of calls) {
    // In other solvers the call of a global rule enforces it, so one that is dropped is a mistake.
    if (place.startsWith("m.") && place !== "m.and" && place !== "m.or")
      throw fault(
        place,
        `its rule is never used, and so does nothing; write m.require(${place}(…))`,
      );
  }
  const what =
    calls.length === 1
      ? "A rule is made and never used, and so does"
      : `${calls.length} rules are made and never used, and so do`;
  return [
    `${what} nothing: ${firstFew(calls, (call) => written(call, names))}. Give a rule to m.require, and join rules by a.and(b) or a.or(b), not by && or ||.`,
  ];
}

function narrowings(scope: Scope, names: Names): string[] {
  const users = new Map(scope.users);
  for (const [{ parts }, user] of users)
    for (const part of parts) if (!users.has(part)) users.set(part, user);
  const found = [...users].filter(([{ doubtful }]) => doubtful);
  if (found.length === 0) return [];
  const terms = firstFew(
    found,
    ([{ doubtful }, user]) => `${written(doubtful!, names)} in ${user}`,
  );
  return [
    `An index outside its list, or a divisor of 0, is ruled out whatever guards it, by ${terms}. If that is meant, narrow its range. For an optional choice, write m.oneOf([null, ...parts]).map(…).`,
  ];
}

function strayValues({ strays }: Scope, names: Names): string[] {
  if (strays.size === 0) return [];
  const pairs = firstFew([...strays], ([value, choice]) => {
    const words = typeof value === "string" ? described(value) : shown(value, names);
    return `${shown(choice, names)} with ${words}`;
  });
  return [
    `A choice is compared with a value that it never has: ${pairs}. Values are told apart by ===.`,
  ];
}

function firstFew<Item>(items: readonly Item[], write: (item: Item) => string): string {
  const more = items.length > MOST_SHOWN ? ` and ${items.length - MOST_SHOWN} more` : "";
  return items.slice(0, MOST_SHOWN).map(write).join(", ") + more;
}

function written({ place, parts }: Call, names: Names): string {
  if (place === "m.element") return `${place}(…, ${shown(parts[0], names)})`;
  if (place.startsWith("m.")) return `${place}(…)`;
  const [first, ...rest] = parts.slice(0, MOST_SHOWN + 1).map((part) => shown(part, names));
  return `${first === "…" ? "(…)" : first}.${place}(${place === "in" ? "…" : rest.join(", ")})`;
}

function shown(part: unknown, names: Names): string {
  if (!(part instanceof Term || part instanceof Choice)) return labelOf(part) ?? described(part);
  const { form, encoding } = termIn(part).node;
  const literal = part instanceof Rule ? part.node.literal : undefined;
  if (form && "view" in form && form.view < 2 && !literal)
    return shown(decoderOf(part)(form.offset), names);
  const view = viewOf(part) ?? -1;
  // A rule may lie on a variable's view and say something else of it, and so may a shifted term.
  const isSame = literal
    ? literal.bound === 1 && encoding.network.lower[view ^ 1] >= -1
    : form && "view" in form && form.offset === names().get(view)?.offset;
  return (isSame && names().get(view)?.name) || "…";
}
