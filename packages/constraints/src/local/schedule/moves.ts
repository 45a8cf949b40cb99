import type { Random } from "backtrail";
import type { Choice } from "./choices.ts";
import type { Plan } from "./plan.ts";
import type { Machine, Operation } from "./shop.ts";

/** How often a move is of an operation that holds up one with a weight. */
const CRITICAL = 0.5;
/** How often an operation with choices has one changed, and how often it then moves in the list too. */
const [CHOOSING, MOVING_TOO] = [0.4, 0.5];
/** How often an operation goes on past each further one on its machine, and how often the last takes its place. */
const [GOING_ON, SWAPPING] = [0.6, 0.4];
/** How far one that has no machine moves at most. */
const REACH = 30;
/** How often another move follows at once. Justifying takes back many a single one. */
const [FOLLOWING, FOLLOWING_IF_JUSTIFIED] = [0.05, 0.35];
/** How often two jobs trade places, and of how many the second is the nearest at most. */
const [TRADING, MOST_COMPARED] = [0.2, 6];
/** A choice with more values takes steps of all sizes. */
const MOST_DRAWN = 64;

/** Random changes to a plan's list and choices. */
export class Moves {
  private readonly plan: Plan;
  private readonly random: Random;
  private readonly movable: readonly Operation[];
  /** Those that belong to no operation. */
  private readonly loose: readonly Choice[];

  constructor(plan: Plan, random: Random) {
    const { operations, choices } = plan.shop;
    this.plan = plan;
    this.random = random;
    this.movable = operations.filter((each) => each.competes || each.choices.length > 0);
    this.loose = choices.all.filter((choice) => choice.operations.every(({ id }) => id < 0));
  }

  make(): void {
    const { random, movable, loose, plan } = this;
    const hasProfiles = plan.shop.profiles.length > 0;
    if (!hasProfiles && plan.jobs.length > 1 && random.fraction() < TRADING) return this.trade();
    do {
      const drawn = random.index(movable.length + loose.length);
      const critical = !hasProfiles && random.fraction() < CRITICAL ? this.critical() : undefined;
      if (drawn < movable.length) this.move(critical ?? movable[drawn]);
      else if (loose.length > 0) this.change(loose[drawn - movable.length]);
    } while (random.fraction() < (hasProfiles ? FOLLOWING_IF_JUSTIFIED : FOLLOWING));
  }

  /** The operations of two jobs trade their places in the list, and their choices where they can. */
  private trade(): void {
    const { random, plan } = this;
    const { jobs, list } = plan;
    const drawn = (): readonly Operation[] => jobs[random.index(jobs.length)];
    const job = drawn();
    const distanceOf = ([first]: typeof job): number =>
      Math.abs(first.position - job[0].position) || Infinity;
    let partner = drawn();
    for (let left = random.index(MOST_COMPARED); left > 0; left--) {
      const other = drawn();
      if (distanceOf(other) < distanceOf(partner)) partner = other;
    }
    for (let at = 0; at < Math.min(job.length, partner.length); at++) {
      const [one, other] = [job[at], partner[at]];
      const [from, to] = [one.position, other.position];
      list.shift(one, to, false);
      list.shift(other, from, false);
      if (one.choices.length > 0 && other.choices.length > 0)
        this.exchange(one.choices[0], other.choices[0]);
    }
  }

  private exchange(one: Choice, other: Choice): void {
    const { plan } = this;
    const { evaluator } = plan.choices;
    const [own, others] = [evaluator.get(one.variable), evaluator.get(other.variable)];
    if (one.domain.placeOf(others) < 0 || other.domain.placeOf(own) < 0) return;
    plan.choose(one, others);
    plan.choose(other, own);
  }

  private move(operation: Operation): void {
    const { random } = this;
    const { list } = this.plan;
    const { choices, tasks, uses } = operation;
    if (choices.length > 0 && random.fraction() < CHOOSING) {
      this.change(choices[random.index(choices.length)]);
      if (random.fraction() >= MOVING_TOO) return;
    }
    const from = operation.position;
    const step = random.index(2) ? 1 : -1;
    if (tasks.length === 0 || uses.length > 0) {
      const to = from + step * (1 + random.index(REACH));
      return list.shift(operation, Math.max(0, Math.min(list.items.length - 1, to)), false);
    }
    const other = this.along(tasks[random.index(tasks.length)].machine, from, step);
    list.shift(operation, other.position, false);
    if (random.fraction() < SWAPPING) list.shift(other, from, false);
  }

  private change(choice: Choice): void {
    const { random, plan } = this;
    const { domain, variable } = choice;
    const { size } = domain;
    const place = domain.placeOf(plan.choices.evaluator.get(variable));
    const step =
      size <= MOST_DRAWN ? 1 + random.index(size - 1) : Math.floor(size ** random.fraction());
    plan.choose(choice, domain.at((place + (random.index(2) ? step : size - step)) % size));
  }

  /** An operation that is some way before or after a position on a machine, or else the one that is there. */
  private along(machine: Machine, position: number, step: number): Operation {
    const { random, plan } = this;
    const { items } = plan.list;
    let found = position;
    let at = position + step;
    for (; at >= 0 && at < items.length; at += step) {
      if (!items[at].tasks.some((task) => task.machine === machine)) continue;
      found = at;
      if (random.fraction() >= GOING_ON) break;
    }
    plan.spend(Math.abs(at - position) / 2);
    return items[found];
  }

  /** Causes may date from a move that was taken back, so it follows them only towards the front. */
  private critical(): Operation | undefined {
    const { random, plan } = this;
    let operation = plan.weighted.at(random.index(plan.weighted.length));
    let picked: Operation | undefined;
    let count = 0;
    while (operation?.cause && operation.cause.position < operation.position) {
      operation = operation.cause;
      if (operation.competes && random.index(++count) === 0) picked = operation;
    }
    plan.spend(count);
    return picked;
  }
}
