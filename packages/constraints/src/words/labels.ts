// The tree's model knows nothing of labels. They are asked of a second one, in which each has a switch.
import { atLeast, atMost, type Literal, not } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { isLeft, Order, rangeOf, type Slot } from "../core/order.ts";
import { Learner } from "../learn/learner.ts";
import type { Prepared } from "../prepared.ts";
import type { Decision } from "../tree.ts";

/** Rules under a switch propagate less, so the conflict may take a little search to find again. */
const MOST_SLICES = 2000;

/** What is known of each slot once the move is made, as literals of the second model. */
function factsIn(
  network: Network,
  twins: Slot[],
  slots: Slot[],
  lower: Int32Array,
  move: Decision,
): Literal[] {
  return slots.flatMap(({ operand, values = [] }, slot) => {
    const twin = twins[slot].operand;
    const [min, max] = slot === move.variable ? [move.min, move.max] : rangeOf(operand, lower);
    const holes = values.filter(
      (entry) => entry.value > min && entry.value < max && !isLeft(operand, entry, lower),
    );
    return [
      atLeast(twin, min),
      atMost(twin, max),
      ...holes.map(({ value }) => not(network.equals(twin, value))),
    ];
  });
}

/** The labels of rules that cannot hold together: after a move from these bounds, or else at all. */
export function labelsAgainst(
  { compiled, tree }: Prepared,
  lower: Int32Array,
  move?: Decision,
): string[] {
  const switched = compiled.withSwitches();
  if (!switched) return [];
  const { network, switches, projection } = switched;
  // The two models number their variables differently, but have the same slots.
  const order = new Order(switched, projection);
  const facts = move ? factsIn(network, order.slots, tree.order.slots, lower, move) : [];
  const learner = new Learner(switched, order, network.lower, { check(): void {} });
  for (const fact of facts) learner.require([fact]);

  const assumptions = [...switches.values()];
  const search = learner.settle(assumptions);
  let step = search.next();
  for (let slices = 0; !step.done && slices < MOST_SLICES; slices++) step = search.next();
  const culprits = new Set(step.value === "refuted" ? learner.culprits(assumptions) : []);
  return [...switches].filter(([, on]) => culprits.has(on)).map(([label]) => label);
}
