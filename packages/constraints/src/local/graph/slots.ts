import type { Formula } from "../../core/formula.ts";
import { type Graph, MOST_INDICATED } from "./graph.ts";
import { combined, fixed, flipped, type Signal, total } from "./signal.ts";

/** A rule that would take more terms than this is measured as a whole. */
const MOST_TERMS = 2_000_000;
/** Longer tasks touch too many slots for each to be worth a rule. */
const MOST_DURATION = 64;
const TERM_WORK = 30;

type Sharing = Extract<Formula, { kind: "allDifferent" | "cumulative" }>;
type Translate = (formula: Formula) => Generator<number, Signal, void>;

interface Task {
  readonly start: Signal;
  readonly duration: Signal;
  readonly demand: Signal;
  readonly when: Signal;
}

/**
 * For each value or moment that the rule shares out: its load less the capacity. As rules of their
 * own these are cheap to update, and each gets its weight. Undefined unless every start follows from
 * one variable with few values, and durations and demands are fixed.
 */
export function* slotsOf(
  rule: Sharing,
  graph: Graph,
  translate: Translate,
): Generator<number, Signal[] | undefined, void> {
  if (rule.kind === "cumulative" && (rule.machine.setups || rule.machine.calendar))
    return undefined;
  const tasks = yield* tasksOf(rule, translate);
  const capacity = rule.kind === "cumulative" ? yield* translate(rule.capacity) : fixed(1);
  let terms = 0;
  for (const { start, duration, demand } of tasks) {
    if (duration.sources.length + demand.sources.length > 0 || duration.constant > MOST_DURATION)
      return undefined;
    const size =
      start.sources.length === 0 ? 1 : graph.soleVariable([start], MOST_INDICATED)?.domain.size;
    terms += duration.constant * (size ?? Infinity);
    if (!(terms <= MOST_TERMS)) return undefined;
  }
  const loads = new Map<number, { signals: Signal[]; demands: number[] }>();
  for (const task of tasks) {
    const moments = momentsOf(task, graph);
    for (const [moment, runs] of moments) {
      if (!loads.has(moment)) loads.set(moment, { signals: [capacity], demands: [-1] });
      const { signals, demands } = loads.get(moment)!;
      signals.push(both(runs, task.when, graph));
      demands.push(task.demand.constant);
    }
    yield TERM_WORK * moments.size;
  }
  const excesses = [combined([capacity], [-1])];
  for (const { signals, demands } of loads.values()) {
    excesses.push(combined(signals, demands));
    yield TERM_WORK * signals.length;
  }
  return excesses;
}

function* tasksOf(rule: Sharing, translate: Translate): Generator<number, Task[], void> {
  const one = fixed(1);
  const tasks: Task[] = [];
  if (rule.kind === "allDifferent") {
    for (const part of rule.parts)
      tasks.push({ start: yield* translate(part), duration: one, demand: one, when: one });
    return tasks;
  }
  for (const { start, duration, demand, when } of rule.tasks) {
    tasks.push({
      start: yield* translate(start),
      duration: yield* translate(duration),
      demand: yield* translate(demand),
      when: when ? yield* translate(when) : one,
    });
  }
  return tasks;
}

/** By moment: whether the task's start has it running then. */
function momentsOf({ start, duration }: Task, graph: Graph): Map<number, Signal> {
  const variable = graph.soleVariable([start], MOST_INDICATED);
  const places = new Map<number, number[]>();
  (variable ? graph.tableOf(start, variable) : [start.constant]).forEach((first, place) => {
    for (let moment = first; moment < first + duration.constant; moment++) {
      if (places.has(moment)) places.get(moment)!.push(place);
      else places.set(moment, [place]);
    }
  });
  return new Map(
    Array.from(places, ([moment, some]) => [
      moment,
      variable ? graph.among(variable, some) : fixed(1),
    ]),
  );
}

function both(one: Signal, other: Signal, graph: Graph): Signal {
  if (other.sources.length === 0) return other.constant ? one : other;
  return graph.within(total([flipped(one), flipped(other)]), -Infinity, 0);
}
