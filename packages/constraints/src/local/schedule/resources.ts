import { Calendar, type Stretch } from "../../core/calendar.ts";
import type { Formula, TaskFormula } from "../../core/formula.ts";
import type { Choices } from "./choices.ts";
import { fixedValue, number, sumOf } from "../formulas.ts";
import { type Lane, MOST_CAPACITY, Profile } from "./profile.ts";
import { enlist, type Machine, type Operation, type Task, type Use } from "./shop.ts";
import type { Times } from "./times.ts";

export type Resource = Extract<Formula, { kind: "cumulative" }>;

/** What it costs to read a task, in steps. */
const TASK_WORK = 300;

type Reading<Result = void> = Generator<number, Result, void>;

/** A task as it was stated, with its start taken apart. It has no operation if its start is no time. */
export interface Placed extends Omit<TaskFormula, "start"> {
  readonly operation: Operation | undefined;
  readonly offset: Formula;
}

/** Reads `noOverlap` and `cumulative` as machines and profiles. */
export class Resources {
  readonly machines: Machine[] = [];
  readonly profiles: Profile[] = [];
  private readonly times: Times;
  private readonly choices: Choices;
  /** The uses whose spans are fixed, which the other resources of their profile may share. */
  private readonly shared = new Map<string, Use>();

  constructor(times: Times, choices: Choices) {
    this.times = times;
    this.choices = choices;
  }

  /** False if a task depends on times by more than its start. */
  *read(resource: Resource): Reading<boolean> {
    const { times } = this;
    const tasks: Placed[] = [];
    for (const task of resource.tasks) {
      const { weights, rest, others } = times.timing([task.start]);
      const [[operation, weight] = [undefined, times.grain]] = weights;
      const [duration, demand] = [times.untimed(task.duration), times.untimed(task.demand)];
      if (weights.size > 1 || weight !== times.grain || others.length > 0 || operation?.isDerived)
        return false;
      if (!duration || !demand || (task.when && times.isTimed(task.when))) return false;
      tasks.push({ operation, offset: rest, duration, demand, when: task.when });
    }
    yield TASK_WORK * tasks.length;
    const capacity = fixedValue(resource.capacity);
    if (times.isTimed(resource.capacity) || (capacity ?? 0) > MOST_CAPACITY) return false;
    if (capacity === 1 && tasks.every(({ demand }) => fixedValue(demand) === 1))
      yield* this.machine(resource.machine, tasks);
    else yield* this.cumulative(resource.capacity, tasks);
    return true;
  }

  /** Where there are no setups, a task that is fixed is one more closed stretch. */
  *machine({ setups, calendar }: Resource["machine"], tasks: readonly Placed[]): Reading {
    const closed = calendar?.froms.map((from, at): Stretch => [from, calendar.untils[at]]) ?? [];
    const open = [...tasks.entries()].filter(([, { operation, offset, duration, when }]) => {
      const [from, length] = [fixedValue(offset), fixedValue(duration)];
      if (operation || when || setups || from === undefined || length === undefined) return true;
      if (length > 0) closed.push([from, from + length]);
      return false;
    });
    const machine: Machine = {
      id: this.machines.length,
      setups,
      calendar: closed.length > 0 ? new Calendar(closed) : undefined,
      last: undefined,
      mark: 0,
    };
    this.machines.push(machine);
    for (const [index, placed] of open) {
      const operation = placed.operation ?? this.times.add(0, 0, 1);
      const task: Task = { operation, machine, index, offset: 0, duration: 0 };
      yield* this.span(placed, operation, task, () =>
        enlist(operation.tasks, task, task.duration > 0),
      );
    }
  }

  private *cumulative(capacity: Formula, tasks: readonly Placed[]): Reading {
    const { choices, profiles, shared, times } = this;
    const most = fixedValue(capacity) ?? MOST_CAPACITY;
    const lane =
      profiles.at(-1)?.lane(most) ?? profiles[profiles.push(new Profile()) - 1].lane(most)!;
    const { profile } = lane;
    yield* choices.bind(capacity, {
      owner: times.origin,
      affected: times.origin,
      update: inLane(lane, (change) => (profile.capacities += change)),
    });
    for (const placed of tasks) {
      if (fixedValue(placed.demand) === 0) continue;
      const owner = placed.operation ?? times.add(0, 0, 1);
      const span = [placed.offset, placed.duration, placed.when ?? number(1)].map(fixedValue);
      const key = span.includes(undefined) ? "" : [owner.id, profiles.length, ...span].join();
      const use = shared.get(key) ?? { profile, offset: 0, duration: 0, demands: 0 };
      if (!shared.has(key)) {
        if (key) shared.set(key, use);
        owner.uses.push(use);
        profile.enlarge();
        yield* this.span(placed, owner, use);
      }
      const update = inLane(lane, (change) => (use.demands += change));
      yield* choices.bind(placed.demand, { owner, affected: owner, update });
    }
  }

  /** One that does not take place has no duration. */
  private *span(
    { offset, duration, when }: Placed,
    owner: Operation,
    span: Task | Use,
    changed?: () => void,
  ): Reading {
    const { choices } = this;
    yield* choices.bind(offset, {
      owner,
      affected: owner,
      update: (value) => void (span.offset = value),
    });
    yield* choices.bind(when ? product(duration, when) : duration, {
      owner,
      affected: owner,
      update(value) {
        span.duration = Math.max(0, value);
        changed?.();
      },
    });
  }
}

function product(term: Formula, rule: Formula): Formula {
  const value = fixedValue(term);
  return value === undefined ? { kind: "product", parts: [term, rule] } : sumOf([rule], [value]);
}

/** Keeps an amount up in its lane of a word. */
function inLane({ shift, most }: Lane, add: (change: number) => void): (amount: number) => void {
  let held = 0;
  return (amount) => {
    const bits = Math.max(0, Math.min(amount, most + 1)) << shift;
    add(bits - held);
    held = bits;
  };
}
