import type { Plan } from "./plan.ts";
import type { Walker } from "./walker.ts";

/**
 * Many models offer only the first empty table, bin or colour, since all empty ones are alike. An edit
 * that opens them in another order is then put right by renaming them.
 */
export class Labels {
  /** Ids are given in the order of first sight, so such a model never offers one beyond the next. */
  areAlike = true;
  private readonly walker: Walker;

  constructor(walker: Walker) {
    this.walker = walker;
  }

  /** Learns from the moves on offer after the first `at` of these. */
  observe(ids: readonly number[], at: number): void {
    const { walker } = this;
    const next = this.areAlike ? nextLabel(ids, at) : 0;
    for (let index = 0, count = walker.list(); index < count && this.areAlike; index++) {
      this.areAlike = walker.ids.of(walker.offered[index]) <= next;
    }
  }

  /** True if the move at `at` opened a label out of turn, and now opens the next. */
  rename(plan: Plan, at: number): boolean {
    const { ids } = plan;
    const [wanted, next] = [ids[at], this.areAlike ? nextLabel(ids, at) : Infinity];
    if (wanted <= next) return false;
    for (; at < ids.length; at++)
      ids[at] = ids[at] === wanted ? next : ids[at] === next ? wanted : ids[at];
    plan.touched = Infinity;
    return true;
  }
}

function nextLabel(ids: readonly number[], end: number): number {
  let highest = 0;
  for (let at = 0; at < end; at++) if (ids[at] > highest) highest = ids[at];
  return highest + 1;
}
