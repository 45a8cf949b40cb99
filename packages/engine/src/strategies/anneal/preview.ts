import type { Editing } from "./edits.ts";
import { FREE } from "./plan.ts";
import { NONE } from "./walker.ts";

type List = unknown[];

/** So many random lists of moves must each lead to just the state that was foreseen. */
const TRIALS = 8;
/** What one score counts for, in nodes for each move. */
const SCORE_WORK = 1 / 24;

/**
 * Where a `score` is read from one list that the moves fill, an edit can be scored with no replay: the
 * list is edited in the goal's state, and put back. It has a cell for each move in turn, or the move
 * names its cell. That is done only for a problem that shows no rule on the order of its moves, so that
 * `score` sees goals. No result rests on it, since a solution is replayed before it is reported.
 */
export class Preview {
  private readonly editing: Editing;
  private field: string | undefined;
  private isByMove = false;
  /** The ids below this may stand anywhere, any number of times. Others may only change places. */
  private freeIds = 0;
  /** Each cell that is edited, then its value before and its value after. */
  private readonly writes: unknown[] = [];
  private count = 0;

  constructor(editing: Editing) {
    this.editing = editing;
  }

  get holds(): boolean {
    return this.field !== undefined;
  }

  /** Looks for the list, once the path has reached a goal. */
  *survey(): Generator<void, void> {
    const { walker, path, random } = this.editing;
    if (!this.findList()) return;
    const shuffled = (): number[] => {
      const ids = path.ids.slice();
      random.shuffle(ids);
      return ids;
    };
    if (!(yield* this.bearsOut(shuffled))) this.field = undefined;
    if (this.field === undefined || this.isByMove) return;
    const { size, lasts } = walker.ids;
    const all = [...lasts.keys()].filter((id) => lasts[id]);
    const drawn = (): number[] => path.ids.map(() => all[random.index(all.length)]);
    if (all.length === size - 1 && (yield* this.bearsOut(drawn, all))) this.freeIds = size;
  }

  /** What the plan will add to the total. -Infinity if there is no telling. */
  rise(): number {
    const { walker, path, plan } = this.editing;
    if (this.field === undefined || plan.shift !== 0 || !path.isGoal) return -Infinity;
    for (let at = plan.from; at < plan.to && !plan.isReordering; at++)
      if (plan.ids[at] === FREE || plan.ids[at] >= this.freeIds) return -Infinity;
    walker.work += path.length * SCORE_WORK;
    return this.withPlan(() => walker.final() - path.total) ?? -Infinity;
  }

  /** After the path has taken the plan on trust: leaves the last preview's edit in the goal's state. */
  keep(): void {
    const { walker, path } = this.editing;
    const { writes } = this;
    const list = walker.stepper.live.state[this.field!] as List;
    for (let at = 0; at < this.count; at += 3) list[writes[at] as number] = writes[at + 2];
    walker.position = path.length;
  }

  /** For good, after any sign that the problem has a rule which the trials did not meet. */
  refute(): void {
    this.field = undefined;
  }

  private findList(): boolean {
    const { walker, path } = this.editing;
    const { costs, isBoxed } = walker.model;
    if (costs.cost || isBoxed || !path.ids.every((id) => walker.ids.lasts[id])) return false;
    const moves = path.ids.map((id) => walker.ids.moves[id]);
    const { state } = walker.stepper.live;
    path.seek(0);
    const firsts = Object.keys(state).map((field) => [field, walker.print([field])] as const);
    path.seek(path.length);
    // One that the moves leave alone may be the caller's.
    const filled = firsts.filter(([field, print]) => walker.print([field]) !== print);
    const find = (suits: (list: List) => boolean): string | undefined =>
      filled.find(([field]) => {
        const list = state[field] as List;
        return (Array.isArray(list) || ArrayBuffer.isView(list)) && suits(list);
      })?.[0];
    this.field = find((list) => moves.every((move, at) => list.at?.(at - moves.length) === move));
    this.isByMove = this.field === undefined && new Set(moves).size === moves.length;
    const isCell = (list: List, move: unknown): boolean => typeof move === "number" && move in list;
    if (this.isByMove)
      this.field = find(
        (list) => moves.every((move) => isCell(list, move)) && new Set(list).size > 2,
      );
    return this.holds;
  }

  /**
   * Whether each list that is drawn leads to the state foreseen, and at each of its steps all of `pool`
   * is on offer, or else all that is still to come. It calls no `score`.
   */
  private *bearsOut(draw: () => number[], pool?: number[]): Generator<void, boolean> {
    const { walker, plan } = this.editing;
    for (let trials = 0; trials < TRIALS; trials++) {
      const ids = draw();
      plan.replace(ids.slice());
      const foreseen = this.withPlan(() => walker.print());
      const lastTurns = [
        ...new Map(pool?.map((id) => [id, Infinity]) ?? ids.map((id, at) => [id, at])),
      ];
      walker.load(walker.root);
      for (const [at, id] of ids.entries()) {
        const isBarred = ([other, last]: number[]): boolean =>
          last >= at && walker.find(other) === NONE;
        if (walker.isGoal() || lastTurns.some(isBarred) || !walker.make(walker.find(id)))
          return false;
        yield;
      }
      if (!walker.isGoal() || walker.print() !== foreseen) return false;
    }
    return true;
  }

  private withPlan(look: () => number): number | undefined {
    const { walker, path, plan } = this.editing;
    const { writes, isByMove } = this;
    const { moves } = walker.ids;
    path.seek(path.length);
    const list = walker.stepper.live.state[this.field!] as List;
    let [count, written] = [0, 0];
    try {
      for (let at = plan.from; at < plan.to; at++) {
        if (plan.ids[at] === path.ids[at]) continue;
        const move = moves[plan.ids[at]];
        const cell = isByMove ? (move as number) : list.length - path.length + at;
        writes[count++] = cell;
        writes[count++] = list[cell];
        writes[count++] = isByMove ? list[moves[path.ids[at]] as number] : move;
      }
      this.count = count;
      for (; written < count; written += 3) list[writes[written] as number] = writes[written + 2];
      return look();
    } catch {
      // The list is frozen, or no moves lead to this state. If some do, a replay will meet the error.
      walker.position = -1;
      this.refute();
      return undefined;
    } finally {
      while (written > 0) list[writes[(written -= 3)] as number] = writes[written + 1];
    }
  }
}
