import { UsageError } from "../contract/errors.ts";
import { show } from "../support/show.ts";
import type { Memo, Step } from "./contract.ts";
import { recurrenceOf } from "./memo.ts";
import type { Recurrence } from "./recurrence.ts";
import { findWinner } from "./winner.ts";

type AnyStep = Step<unknown[], unknown>;

/** Parts are found when they are asked for, so the best first move of a large game costs one step. */
class LazyStep implements AnyStep {
  readonly args: unknown[];
  readonly value: unknown;
  readonly choice: unknown;
  readonly #recurrence: Recurrence;
  readonly #calls: unknown[][];

  constructor(recurrence: Recurrence, args: unknown[]) {
    const winner = recurrence.withCore(findWinner, args);
    this.args = args;
    this.value = recurrence.call(args);
    this.choice = winner?.name;
    this.#recurrence = recurrence;
    this.#calls = winner?.calls ?? [];
  }

  get parts(): AnyStep[] {
    return this.#calls.map((args) => new LazyStep(this.#recurrence, args));
  }

  *[Symbol.iterator](): Generator<AnyStep> {
    const waiting: AnyStep[] = [this];
    for (let step = waiting.pop(); step !== undefined; step = waiting.pop()) {
      yield step;
      for (const part of step.parts.reverse()) waiting.push(part);
    }
  }
}

/**
 * The choices behind the value of `recurrence(...args)`. The body names each alternative with
 * `self.choice`, calls `self` only inside them, and returns the value of one of them. A case with
 * no choice may simply return `self(…)`.
 *
 * @example
 * const coins = [...traceback(fewestCoins, 63)].flatMap((step) => step.choice ?? []);
 */
export function traceback<Args extends unknown[], Value, Choice>(
  recurrence: Memo<Args, Value, Choice>,
  ...args: NoInfer<Args>
): Step<Args, Value, Choice> {
  const found = recurrenceOf(recurrence);
  if (found === undefined) {
    throw new UsageError(`traceback takes what memo or tabulate returned, not ${show(recurrence)}`);
  }
  recurrence(...args);
  return new LazyStep(found, args) as unknown as Step<Args, Value, Choice>;
}
