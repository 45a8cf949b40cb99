import { repeats } from "./move-ids.ts";
import type { Path } from "./path.ts";
import type { Walker } from "./walker.ts";

/**
 * A job's steps come on offer one after another, and each step's ways go off offer together. One walk
 * along a solution shows both.
 */
export class Chains {
  /** For each id that has any: the moves that it is chosen among. */
  private readonly ways = new Map<number, number[]>();
  /** For each id: the first step of its chain. */
  private readonly heads = new Map<number, number>();

  survey(walker: Walker, path: Path): void {
    const { ids } = path;
    if (repeats(ids)) return;
    const lastOffers = new Map<number, number>();
    for (let at = 0; at < ids.length; at++) {
      path.seek(at);
      walker.work++;
      for (const move of walker.listed()) {
        const id = walker.ids.of(move);
        if (!lastOffers.has(id) && at > 0) this.heads.set(id, this.headOf(ids[at - 1]));
        lastOffers.set(id, at);
      }
    }
    const groups = ids.map((): number[] => []);
    for (const [id, at] of lastOffers) groups[at].push(id);
    for (const [at, group] of groups.entries()) {
      const head = this.headOf(ids[at]);
      for (const id of group.length > 1 ? group : []) {
        this.ways.set(id, group);
        this.heads.set(id, head);
      }
    }
  }

  waysOf(id: number): readonly number[] | undefined {
    return this.ways.get(id);
  }

  /** A move that is made again and again, as a job's number is, is a chain in itself. */
  readonly headOf = (id: number): number => this.heads.get(id) ?? id;
}
