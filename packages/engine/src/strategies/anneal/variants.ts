import type { Random } from "../../support/random.ts";
import type { Plan } from "./plan.ts";
import type { Walker } from "./walker.ts";

/**
 * Moves that do the same thing at another price in resources, as "drive on to x" and "send a new van
 * to x" do. They lead to the same key but for its dominance fields.
 */
export class Variants {
  /** For each id that has any: all of its variants, in the order of their offer. */
  private readonly groups: (number[] | undefined)[] = [];
  private readonly fields: string[];
  private readonly walker: Walker;

  constructor(walker: Walker) {
    const { problem, layout } = walker.model;
    const { dominance } = problem;
    const key = typeof problem.key === "function" ? [] : (problem.key ?? layout.names);
    this.walker = walker;
    this.fields = dominance ? key.filter((field) => !Object.hasOwn(dominance, field)) : [];
  }

  /** Learns from the moves on offer. */
  observe(): void {
    const { walker, groups, fields } = this;
    if (fields.length === 0) return;
    const alike = new Map<number, number[]>();
    for (let index = 0, count = walker.list(); index < count; index++) {
      const move = walker.offered[index];
      const id = walker.ids.of(move);
      const print = groups[id] ? NaN : walker.peek(move, () => walker.print(fields));
      if (print < Infinity) alike.set(print, [...(alike.get(print) ?? []), id]);
    }
    for (const group of alike.values()) {
      while (group.length > 1 && groups.length < walker.ids.size) groups.push(undefined);
      if (group.length > 1) for (const id of group) groups[id] = group;
    }
  }

  of(id: number): number[] | undefined {
    return id >= 0 && id < this.groups.length ? this.groups[id] : undefined;
  }

  /** Has two moves at the edit's seams trade variants, so that a van still starts where one did. */
  trade(plan: Plan, random: Random): void {
    if (this.groups.length === 0) return;
    const { ends, ids } = plan;
    if (plan.to < ids.length) ends[plan.endCount++] = plan.to;
    const count = plan.endCount;
    const first = random.index(count);
    for (let turn = 0; turn < count; turn++) {
      const at = ends[(first + turn) % count];
      const group = this.of(ids[at]);
      const rank = group?.indexOf(ids[at]) ?? 0;
      if (rank === 0) continue;
      const other = ends[random.index(count)];
      const otherGroup = this.of(ids[other]);
      if (!otherGroup || rank >= otherGroup.length) return;
      const traded = group![otherGroup.indexOf(ids[other])];
      if (traded === undefined) return;
      plan.set(at, traded);
      plan.set(other, otherGroup[rank]);
      return;
    }
  }
}
