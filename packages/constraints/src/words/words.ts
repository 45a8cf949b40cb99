// A model's decisions and dead ends in words.
import type { Prepared } from "../prepared.ts";
import type { Bounded, Decision } from "../tree.ts";
import { conflictAfter } from "./conflict.ts";
import { labelsAgainst } from "./labels.ts";

const MOST_LABELS = 4;

export function describe(
  { variable, min, max, leap }: Decision,
  _: Bounded,
  data: Prepared,
): string {
  if (leap) return "give every variable its value";
  if (variable < 0) return "go on propagating";
  const { view, offset } = data.tree.order.slots[variable].operand;
  const names = data.compiled.names();
  // `m.branch` may have been given a variable that is shifted or negated.
  const sign = names.has(view ^ 1) ? -1 : 1;
  const named = names.get(sign > 0 ? view : view ^ 1) ?? { name: "a term", offset, show: String };
  const [low, high] = (sign > 0 ? [min, max] : [max, min]).map((value) =>
    named.show(sign * (value - offset) + named.offset + 0),
  );
  return min === max ? `${named.name} = ${low}` : `${named.name} from ${low} to ${high}`;
}

function broken(labels: string[]): string {
  const shown = labels.slice(0, MOST_LABELS).map((label) => `“${label}”`);
  if (labels.length > MOST_LABELS) shown.push(`${labels.length - MOST_LABELS} more`);
  if (shown.length === 1) return `the rule ${shown[0]} cannot hold`;
  return `the rules ${shown.slice(0, -1).join(", ")} and ${shown.at(-1)} cannot hold together`;
}

/** Without a move, what is wrong with the model itself. */
function faultOf(data: Prepared, lower: Int32Array, move?: Decision): string {
  const { emptied } = conflictAfter(data, lower, move);
  const name = emptied === undefined ? undefined : data.compiled.names().get(emptied)?.name;
  const labels = labelsAgainst(data, lower, move);
  const faults = [labels.length > 0 && broken(labels), name && `${name} has no value left`];
  return faults.filter(Boolean).join(": ") || "the rules cannot all hold";
}

export function why(move: Decision, { lower }: Bounded, data: Prepared): string {
  return `After it, ${faultOf(data, lower, move)}.`;
}

export function whyNot(_: Bounded, __: Decision[], data: Prepared): string | undefined {
  if (data.tree.first) return undefined;
  return `Before any decision, ${faultOf(data, Int32Array.from(data.compiled.network.lower))}.`;
}
