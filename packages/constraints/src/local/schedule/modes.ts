import type { Choice } from "./choices.ts";
import { inGrains, NO_PATH } from "./paths.ts";
import type { Plan } from "./plan.ts";
import type { Operation } from "./shop.ts";

/** A value of a choice that gives an operation one task. */
export interface Mode {
  readonly choice: Choice;
  readonly value: number;
  /** Its id. */
  readonly machine: number;
  readonly duration: number;
  /** It is forbidden until this iteration. */
  until: number;
}

const MOST_MODES = 256;

/**
 * By id: the ways in which an operation can run. Undefined unless the plan is a plain shop: one time
 * is to be least, each operation takes one machine at most, and each choice is of one operation's.
 */
export function modesOf(plan: Plan): Mode[][] | undefined {
  const { shop, choices } = plan;
  const { evaluator } = choices;
  const isPlain = ({ tasks, uses, hasRivals, gaps, offset }: Operation): boolean =>
    tasks.length <= 1 && uses.length + gaps.length === 0 && !hasRivals && offset === 0;
  if (plan.weighted.length !== 1 || !shop.operations.every(isPlain)) return undefined;
  if (shop.machines.some(({ setups, calendar }) => setups ?? calendar)) return undefined;
  if (shop.operations.some(({ start }) => start - plan.dawn > -NO_PATH / 4)) return undefined;
  const modes = shop.operations.map((): Mode[] => []);
  const [cost, { broken }] = [evaluator.values[shop.ranks[0].node], evaluator];
  for (const choice of choices.all) {
    const [operation] = choice.operations;
    if (
      choice.operations.length !== 1 ||
      operation.choices.length !== 1 ||
      choice.domain.size > MOST_MODES
    )
      return undefined;
    for (let place = 0; place < choice.domain.size; place++) {
      const value = choice.domain.at(place);
      choices.choose(choice, value);
      const [task] = operation.tasks;
      const isAllowed = evaluator.broken <= broken;
      const fits = task && isPlain(operation) && evaluator.values[shop.ranks[0].node] === cost;
      if (isAllowed && fits)
        modes[operation.id].push({
          choice,
          value,
          machine: task.machine.id,
          duration: inGrains(task.duration, operation),
          until: 0,
        });
      choices.rollback();
      if (isAllowed && !fits) return undefined;
    }
  }
  return modes;
}
