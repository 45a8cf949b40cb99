// A model's times as a graph. Its lags, durations and demands are those of the present choices.
import type { Calendar } from "../../core/calendar.ts";
import type { SetupTimes } from "../../core/setup-times.ts";
import type { Rank } from "../assignment/reading.ts";
import type { Choice, Choices } from "./choices.ts";
import type { Profile } from "./profile.ts";

/** Earlier than any time that matters. */
export const LONG_AGO = -(2 ** 30);

export interface Shop {
  /** Each comes after those from which it has arcs. */
  readonly operations: readonly Operation[];
  readonly machines: readonly Machine[];
  readonly profiles: readonly Profile[];
  /** Deadlines and longest waits: arcs that delay nothing, and are only checked. */
  readonly limits: readonly Arc[];
  readonly choices: Choices;
  /** The first leaves out what operations weigh. */
  readonly ranks: readonly Rank[];
  /** By even view: the operation whose start is its value times the grain. */
  readonly variables: ReadonlyMap<number, Operation>;
  readonly grain: number;
  /** Of the durations that are fixed. */
  readonly longest: number;
}

/** A time that is to be early: a start, an end, or the latest of some times. */
export class Operation {
  readonly id: number;
  release: number;
  deadline: number;
  /** It starts at a multiple of this. */
  readonly grain: number;
  /** It is just the latest of some times, and no variable. */
  isDerived = false;
  /** What the objective charges for each step that it is later. */
  weight = 0;
  readonly arcsIn: Arc[] = [];
  readonly arcsOut: Arc[] = [];
  /** Of two rivals, the one that is later in the list waits for the other. Only those that are on. */
  readonly rivals: Rival[] = [];
  hasRivals = false;
  /** Arcs to and from the origin. If it is too late for the first, it waits for the second. */
  readonly gaps: (readonly [Arc, Arc])[] = [];
  /** Only those that take place. */
  readonly tasks: Task[] = [];
  readonly uses: Use[] = [];
  /** Those on which its tasks, uses and arcs out depend. */
  readonly choices: Choice[] = [];

  start = 0;
  /** Its place in the list. */
  position = -1;
  /** The operation for which it waits. */
  cause: Operation | undefined = undefined;
  /** Scratch. */
  mark = 0;
  key = 0;
  oldStart = 0;

  constructor(id: number, release: number, deadline: number, grain: number) {
    this.id = id;
    this.release = release;
    this.deadline = deadline;
    this.grain = grain;
  }

  /** From its start to that of its task. */
  get offset(): number {
    return this.tasks.length > 0 ? this.tasks[0].offset : 0;
  }

  /** Whether its place in the list matters. */
  get competes(): boolean {
    return this.tasks.length + this.uses.length > 0 || this.hasRivals;
  }
}

/** `from + lag ≤ to`, if it is on. */
export interface Arc {
  readonly from: Operation;
  readonly to: Operation;
  lag: number;
  isOn: boolean;
}

/** Either it holds, or the one back does. */
export interface Rival extends Arc {
  back: Arc;
}

/** It runs its tasks in the order of the list. */
export interface Machine {
  readonly id: number;
  readonly setups: SetupTimes | undefined;
  readonly calendar: Calendar | undefined;
  /** The last task that has been placed. */
  last: Task | undefined;
  mark: number;
}

/** It begins at an offset from its operation's start. */
interface Span {
  offset: number;
  duration: number;
}

export interface Task extends Span {
  readonly operation: Operation;
  readonly machine: Machine;
  /** Its place in the machine's setups. */
  readonly index: number;
}

export interface Use extends Span {
  readonly profile: Profile;
  /** Each in its lane. */
  demands: number;
}

/** Keeps an item in a list, of any order, just while it counts. */
export function enlist<Item>(list: Item[], item: Item, counts: boolean): void {
  const at = list.indexOf(item);
  if (at < 0 && counts) list.push(item);
  else if (at >= 0 && !counts) {
    list[at] = list[list.length - 1];
    list.pop();
  }
}
