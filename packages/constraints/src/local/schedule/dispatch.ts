import type { Choice } from "./choices.ts";
import type { Plan } from "./plan.ts";
import { LONG_AGO, type Operation } from "./shop.ts";

/** How far down the list it looks for an operation that is ready. */
const LOOKAHEAD = 200;
/** Of a choice with more options, it tries so many. */
const MOST_OPTIONS = 64;
/** Against the time at which an operation ends. */
const BROKEN_RULE = 2 ** 40;
const SLICE = 50_000;

/** What operations are due by. The objective goes by deadlines where it has no weights. */
type Urgency = "objective" | "deadlines";

/**
 * Dispatches: places the most urgent operation that is ready, with the choices that end it soonest,
 * and so on. "Now" follows the latest starts, so that no machine waits long for an urgent operation.
 */
export function* dispatch(plan: Plan, urgency: Urgency): Generator<number, void, void> {
  const { list, shop } = plan;
  const latest = latestStarts(plan, urgency);
  list.sortBy(({ id, offset, uses, release, deadline }) =>
    // What cannot move takes its share of a resource first, and its turn on a machine.
    release === deadline && uses.length > 0 ? LONG_AGO : latest[id] + offset,
  );
  const chosen = new Set<Choice>();
  let now = shop.machines.length > 0 ? plan.dawn : Infinity;
  let { work } = plan;
  plan.rewind(0);
  for (let at = 0; at < list.items.length; at++) {
    const operation = next(plan, at, now);
    list.shift(operation, at, false);
    for (const choice of operation.choices)
      if (!chosen.has(choice)) chooseBest(plan, operation, choice);
    for (const choice of operation.choices) chosen.add(choice);
    operation.start = plan.earliest(operation);
    plan.occupy(operation);
    if (operation.tasks.length > 0) now += (operation.start - now) / shop.machines.length;
    if (plan.work < work + SLICE) continue;
    yield plan.work - work;
    work = plan.work;
  }
  plan.refresh();
}

/** By id. What has a weight is due when its arcs alone would have it. */
function latestStarts({ shop: { operations } }: Plan, urgency: Urgency): Float64Array {
  const latest = new Float64Array(operations.length);
  for (const { id, release, arcsIn } of operations)
    latest[id] = arcsIn.reduce(
      (time, { from, lag, isOn }) => (isOn ? Math.max(time, (latest[from.id] ?? 0) + lag) : time),
      release,
    );
  for (const { id, deadline, weight, arcsOut } of operations.toReversed()) {
    const due = weight > 0 && urgency === "objective" ? latest[id] : deadline;
    latest[id] = arcsOut.reduce(
      (time, { to, lag, isOn }) => (isOn ? Math.min(time, latest[to.id] - lag) : time),
      due,
    );
  }
  return latest;
}

/** The first from a position on that is ready by now, or else the one that is ready soonest. */
function next(plan: Plan, position: number, now: number): Operation {
  const { items } = plan.list;
  let [best, soonest] = [items[position], Infinity];
  const until = Math.min(items.length, position + LOOKAHEAD);
  for (let at = position; at < until && soonest > now; at++) {
    let ready = items[at].release + items[at].offset;
    for (const { from, lag, isOn } of items[at].arcsIn) {
      if (from.position >= position) ready = Infinity;
      else if (isOn) ready = Math.max(ready, from.start + lag);
      if (ready === Infinity) break;
    }
    if (ready < soonest) [best, soonest] = [items[at], ready];
    plan.spend(2);
  }
  return best;
}

function chooseBest(plan: Plan, operation: Operation, choice: Choice): void {
  const { choices } = plan;
  const { domain } = choice;
  const count = Math.min(domain.size, MOST_OPTIONS);
  let [best, least] = [domain.min, Infinity];
  for (let tried = 0; tried < count; tried++) {
    const value = domain.at(Math.floor((tried * domain.size) / count));
    plan.choose(choice, value);
    const start = plan.earliest(operation);
    const length = [...operation.tasks, ...operation.uses].reduce(
      (most, { offset, duration }) => Math.max(most, offset + duration),
      0,
    );
    const broken = choices.evaluator.broken + Number(start > operation.deadline);
    const score = start + length + plan.otherCost + BROKEN_RULE * broken;
    if (score < least) [best, least] = [value, score];
    choices.rollback();
  }
  plan.choose(choice, best);
  choices.commit();
}
