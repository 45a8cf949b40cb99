import type { Editing } from "./edits.ts";
import { FREE } from "./plan.ts";

type List = unknown[];

/** An edit is previewed once so many replays in a row have come to just the state that was foreseen. */
const TRIALS = 32;
/** What one score counts for, in nodes for each move. */
const SCORE_WORK = 1 / 24;

/**
 * Where a `score` is read from one list that the moves fill, an edit can be scored with no replay: the
 * list is edited in the goal's state, and put back. It has a cell for each move in turn, or the move
 * names its cell. No result rests on this, since a solution is replayed before it is reported.
 */
export class Preview {
  private readonly editing: Editing;
  private field: string | undefined;
  private isByMove = false;
  /** For each kind of edit: the replays that went as foreseen, or -Infinity once one has not. */
  private readonly trials = new Map<object, number>();
  /** The fingerprint of the state that the edit at hand should come to. */
  private foreseen: number | undefined;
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
  survey(): void {
    const { walker, path } = this.editing;
    const { costs, isBoxed } = walker.model;
    if (costs.cost || isBoxed || !path.ids.every((id) => walker.ids.lasts[id])) return;
    const moves = path.ids.map((id) => walker.ids.moves[id]);
    path.seek(path.length);
    const { state } = walker.stepper.live;
    const find = (suits: (list: List) => boolean): string | undefined =>
      Object.keys(state).find((field) => {
        const list = state[field] as List;
        return (Array.isArray(list) || ArrayBuffer.isView(list)) && suits(list);
      });
    this.field = find((list) => moves.every((move, at) => list.at?.(at - moves.length) === move));
    this.isByMove = this.field === undefined && new Set(moves).size === moves.length;
    const isCell = (list: List, move: unknown): boolean => typeof move === "number" && move in list;
    if (this.isByMove)
      this.field = find(
        (list) => moves.every((move) => isCell(list, move)) && new Set(list).size > 2,
      );
  }

  /** What the plan, which this kind of edit made, will add to the total. -Infinity if there is no telling. */
  rise(kind: object): number {
    const { walker, path, plan } = this.editing;
    this.foreseen = undefined;
    if (this.field === undefined || plan.shift !== 0 || !path.isGoal) return -Infinity;
    const trials = this.trials.get(kind) ?? 0;
    if (trials < 0 || (this.isByMove && !plan.isReordering) || plan.ids.includes(FREE, plan.from))
      return -Infinity;
    path.seek(path.length);
    walker.work += path.length * SCORE_WORK;
    if (trials >= TRIALS) return this.withPlan(() => walker.final() - path.total) ?? -Infinity;
    this.foreseen = this.withPlan(() => walker.print());
    return -Infinity;
  }

  /** After a replay: whether it kept to the plan, and if so whether the walker stands at its goal. */
  check(kind: object, isFaithful: boolean, isAtGoal: boolean): void {
    const { foreseen, trials } = this;
    const count = trials.get(kind) ?? 0;
    if (foreseen === undefined && count < TRIALS) return;
    if (!isFaithful) trials.set(kind, -Infinity);
    else if (isAtGoal && foreseen !== undefined)
      trials.set(kind, foreseen === this.editing.walker.print() ? count + 1 : -Infinity);
  }

  /** After the path has taken the plan on trust: leaves the last preview's edit in the goal's state. */
  keep(): void {
    const { walker, path } = this.editing;
    const { writes } = this;
    const list = walker.stepper.live.state[this.field!] as List;
    for (let at = 0; at < this.count; at += 3) list[writes[at] as number] = writes[at + 2];
    walker.position = path.length;
  }

  private withPlan(look: () => number): number | undefined {
    const { walker, path, plan } = this.editing;
    const { writes, isByMove } = this;
    const { moves } = walker.ids;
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
      return (this.field = undefined);
    } finally {
      while (written > 0) list[writes[(written -= 3)] as number] = writes[written + 1];
    }
  }
}
