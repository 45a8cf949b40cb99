import { isConstant } from "../state/frozen.ts";
import { show } from "../support/show.ts";
import { Hasher, type Likeness } from "../values/digest.ts";
import type { Model } from "./model.ts";
import { exposed } from "./next.ts";

/** Tells states apart by all that they hold that can change. `onObject` is told of each object. */
export function printer(order: Likeness["order"], onObject?: (object: object) => void): Hasher {
  const constants = new Map<object, number>();
  return new Hasher({
    order,
    identify(object) {
      onObject?.(object);
      if (!isConstant(object)) return undefined;
      if (!constants.has(object)) constants.set(object, constants.size);
      return constants.get(object);
    },
  });
}

export function shown(model: Model, state: unknown): string {
  return show(exposed(model, state as Record<string, unknown>));
}

/** A state for a message, by its text and the texts of the moves that led to it. */
export function at(state: string, moves: readonly string[]): string {
  return moves.length > 0
    ? `in the state ${state}, after the moves [${moves.join(", ")}]`
    : `in the first state, ${state}`;
}
