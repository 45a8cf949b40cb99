import { detached } from "../../contract/members.ts";
import { badCost, type Model } from "../../model/model.ts";
import type { Run } from "../../model/run.ts";
import { Stepper, type Place } from "../../model/stepper.ts";
import type { Budget } from "../../support/budget.ts";
import type { Meter } from "../../support/meter.ts";
import type { Random } from "../../support/random.ts";
import { Hasher } from "../../values/digest.ts";
import { finiteMoves } from "../shared/retrace.ts";
import { AT_A_GLANCE, MoveIds } from "./move-ids.ts";

/** What `find` gives for a move that is not on offer. */
export const NONE = /* @__PURE__ */ Symbol("no move");

/** A move that is made without asking for `moves` counts for this part of a node. */
const BLIND_WORK = 0.25;
/** So many moves are sought in a list by scanning it, before that is indexed. */
const MOST_SCANS = 6;
const MOVE_BYTES = 96;

/** Goes forward only, from places that it has saved, and knows moves by their ids. */
export class Walker {
  readonly stepper: Stepper;
  readonly model: Model;
  readonly ids: MoveIds;
  readonly root: Place;
  /** The work done so far, in nodes. */
  work = 0;
  /** The position on the path at which it stands, or -1. */
  position = -1;
  /** The first `list()` of these are on offer. */
  readonly offered: unknown[] = [];
  /** Once `apply` has refused a move, each state is saved before a move is tried. */
  private meetsDeadEnds = false;
  private isSpoilt = false;
  private count = -1;
  private readonly offer = (move: unknown): void => {
    this.offered[this.count++] = move;
    if ((this.count & 127) === 0) this.watch(move);
  };
  /** For each id: the visit at which it was last on offer, and where in `offered`. */
  private readonly seenAt: number[] = [];
  private readonly indexes: number[] = [];
  private visit = 0;
  private applies = 0;
  private indexedAt = -1;
  private scans = 0;
  private readonly fingerprint = new Hasher(AT_A_GLANCE);
  private readonly budget: Budget;
  private readonly meter: Meter;
  private readonly moves;
  private readonly allows;

  constructor({ model, budget }: Run, meter: Meter) {
    const { problem, data } = model;
    this.model = model;
    this.budget = budget;
    this.stepper = new Stepper(model, { undoes: false });
    this.moves = finiteMoves(problem);
    this.allows = detached(problem, "allows");
    this.meter = meter;
    this.ids = new MoveIds(Object.values(this.stepper.live.state), data, meter);
    this.root = this.stepper.save();
  }

  /** The signed cost so far. */
  get cost(): number {
    const { costs, depth } = this.stepper;
    return costs[this.model.costs.cost ? depth : 0];
  }

  load(place: Place): void {
    this.spend(1);
    this.stepper.load(place);
    this.isSpoilt = false;
    this.arrive();
  }

  isGoal(): boolean {
    return this.stepper.isGoal();
  }

  /** At a goal: what the signed total has beyond `cost`. */
  final(): number {
    const { costs, data } = this.model;
    return costs.final ? this.signed("final", costs.final(this.stepper.live.state, data)) : 0;
  }

  /** A signed bound on the total, away from a goal. */
  bound(): number {
    const { costs, data } = this.model;
    return this.cost + costs.sign * (costs.bound?.(this.stepper.live.state, data) ?? NaN);
  }

  /** A fingerprint of these fields, or of the whole state. */
  print(fields = this.model.layout.names): number {
    return this.fingerprint.ofFields(this.stepper.live.state, fields);
  }

  /** How many moves are on offer. */
  list(): number {
    if (this.count >= 0) return this.count;
    this.count = 0;
    this.moves(this.stepper.live.state, this.offer, this.model.data);
    // Checked again, in case `moves` caught the halt.
    if (this.count > 127) this.watch(this.offered[0]);
    if (this.ids.traits) {
      this.ids.forgetTwins();
      this.index();
    }
    return this.count;
  }

  listed(): unknown[] {
    return this.offered.slice(0, this.list());
  }

  /** The id and the cost of each move on offer, but for those that `make` would refuse. */
  prices(): [id: number, cost: number][] {
    return this.listed()
      .filter((move) => !this.meetsDeadEnds || this.peek(move, () => 0) === 0)
      .map((move): [number, number] => [this.ids.of(move), this.costOf(move)])
      .filter(([, cost]) => cost < Infinity);
  }

  /** Goes down from the root by random moves. At each state that has moves, it yields those made so far. */
  *dive(random: Random, depth: number): Generator<number[], void> {
    const ids: number[] = [];
    this.load(this.root);
    while (ids.length < depth && !this.isGoal() && this.list() > 0) {
      yield ids;
      const move = this.offered[random.index(this.list())];
      const id = this.ids.of(move);
      if (this.make(move)) ids.push(id);
      else if (!this.strike(move)) return;
    }
  }

  /** The move with this id, if it is on offer. */
  find(id: number): unknown {
    const { ids, offered } = this;
    const move = ids.moves[id];
    // With traits, the move that last had an id was made for another state.
    if (this.allows && this.count < 0 && !ids.traits) {
      return this.allows(this.stepper.live.state, move, this.model.data) ? move : NONE;
    }
    const count = this.list();
    if (ids.lasts[id] && this.scans++ < MOST_SCANS) {
      const index = offered.indexOf(move);
      return index >= 0 && index < count ? move : NONE;
    }
    if (this.indexedAt !== this.visit) this.index();
    return id < this.seenAt.length && this.seenAt[id] === this.visit
      ? offered[this.indexes[id]]
      : NONE;
  }

  /** Takes a move that `make` has refused off the list. False if that has spoilt the state. */
  strike(move: unknown): boolean {
    if (this.isSpoilt) return false;
    const count = this.list();
    const at = this.offered.indexOf(move);
    if (at >= 0 && at < count) this.offered.copyWithin(at, at + 1, this.count--);
    this.position = -1;
    this.visit++;
    return true;
  }

  costOf(move: unknown): number {
    const { costs, data } = this.model;
    return costs.cost ? this.signed("cost", costs.cost(this.stepper.live.state, move, data)) : 0;
  }

  /** False at a dead end, or where the move costs Infinity. */
  make(move: unknown): boolean {
    const { stepper } = this;
    this.spend(1);
    if (!this.meetsDeadEnds) return this.forward(move);
    if (!stepper.push(move)) return false;
    const isAlive = this.cost < Infinity;
    if (isAlive) this.arrive();
    else stepper.pop();
    return isAlive;
  }

  /** `make`, for a move that has been made from this state before. */
  remake(move: unknown): boolean {
    this.spend(BLIND_WORK);
    return this.forward(move);
  }

  /** What `look` gives after the move, which is taken back. Infinity at a dead end. */
  peek(move: unknown, look: () => number): number {
    this.spend(BLIND_WORK);
    if (!this.stepper.push(move)) return Infinity;
    const value = look();
    this.stepper.pop();
    return value;
  }

  /** The move on offer that looks best, by its cost and the guide, or else the bound on a score. */
  cheapest(): unknown {
    const { offered } = this;
    const { costs } = this.model;
    const looksAhead =
      costs.guide ?? (!costs.cost || this.model.problem.cyclic ? costs.bound : undefined);
    let best = offered[0];
    let least = Infinity;
    for (let index = 0, count = this.list(); index < count && count > 1; index++) {
      const move = offered[index];
      let value = this.costOf(move);
      if (looksAhead) {
        value += this.peek(move, () =>
          this.isGoal()
            ? this.final()
            : costs.sign * looksAhead(this.stepper.live.state, this.model.data)!,
        );
      }
      if (value < least) {
        least = value;
        best = move;
      }
    }
    return best;
  }

  private watch(move: unknown): void {
    this.budget.check();
    this.meter.check(this.count * (MOVE_BYTES + this.stepper.live.bytesOf(move)));
  }

  private forward(move: unknown): boolean {
    this.arrive();
    if (this.stepper.forward(move) && this.cost < Infinity) return true;
    this.meetsDeadEnds = this.isSpoilt = true;
    return false;
  }

  private spend(work: number): void {
    this.work += work;
    if ((++this.applies & 7) === 0) this.budget.poll();
  }

  private arrive(): void {
    this.count = this.position = -1;
    this.scans = 0;
    this.visit++;
  }

  private index(): void {
    const { seenAt, indexes, offered, ids } = this;
    this.indexedAt = this.visit;
    for (let index = 0; index < this.count; index++) {
      let id = ids.of(offered[index]);
      if (id < seenAt.length && seenAt[id] === this.visit) id = ids.ofTwin(offered[index]);
      while (seenAt.length <= id) {
        seenAt.push(-1);
        indexes.push(0);
      }
      if (seenAt[id] === this.visit) continue;
      seenAt[id] = this.visit;
      indexes[id] = index;
    }
  }

  private signed(callback: "cost" | "final", value: number): number {
    const { problem, costs } = this.model;
    if (!(costs.sign * value >= costs.least)) throw badCost(problem, callback, costs.sign * value);
    return costs.sign * value;
  }
}
