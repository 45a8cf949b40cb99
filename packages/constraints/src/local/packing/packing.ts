import type { Random } from "backtrail";
import { fixing, type Literal } from "../../core/literal.ts";
import type { Structure, Temperatures } from "../structure.ts";
import type { Appraisal } from "./appraisal.ts";
import {
  type Entry,
  type Piece,
  type Placement,
  type Pose,
  type Sheet,
  sheetAround,
  type Values,
  valuesOf,
} from "./pieces.ts";
import { Skyline } from "./skyline.ts";

/** As shares of the usual loss for a piece. */
const [HOT, COLD] = [0.1, 0.01];
/** The share of moves that fill two sheets again, and not one. */
const TWO_SHEETS = 0.5;
const MOST_EDITS = 3;
/** A large piece is harder to place than small ones of the same area. */
const AREA_POWER = 1.3;
const POSE_BYTES = 200;
const [ENTRY_WORK, VALUE_WORK] = [10, 10];

/** A sheet with what lies on it, and the order that puts it there. */
interface Filled extends Sheet {
  readonly order: readonly Entry[];
  readonly placed: readonly Placement[];
}

interface Plan {
  readonly sheets: readonly Filled[];
  /** The pieces that are on no sheet. */
  readonly pool: readonly Entry[];
  /** What those weigh, and the rules between pieces that are broken. */
  readonly loss: number;
}

/**
 * A move changes the order of the pool and of a sheet or two, and fills those sheets again. Once all
 * pieces are placed, the last sheet is cut just short of them, so that the loss always shows a way down.
 */
export class Packing implements Structure {
  cost = Infinity;
  readonly bytes: number;
  private readonly pieces: readonly Piece[];
  private readonly appraisal: Appraisal;
  private readonly random: Random;
  private readonly skyline: Skyline;
  /** By piece: the loss while it is in the pool. */
  private readonly losses: number[];
  private readonly usualLoss: number;
  private plan: Plan;
  private kept: Plan;
  /** Of a plan that has been costed since the last cut. */
  private leastLoss = Infinity;
  private ownWork = 0;

  constructor(pieces: readonly Piece[], appraisal: Appraisal, random: Random) {
    this.pieces = pieces;
    this.appraisal = appraisal;
    this.random = random;
    this.skyline = new Skyline(pieces);
    const prices = pieces.map((piece) => appraisal.priceOf(piece));
    const paid = prices.flatMap((price) => price || []);
    const allPrices = sum(paid);
    this.losses = pieces.map(({ poses }, at) => {
      const pose = poses.find(Boolean)?.[0];
      return prices[at] ?? allPrices + (pose!.width * pose!.height) ** AREA_POWER;
    });
    this.usualLoss =
      paid.length > 0 ? allPrices / paid.length : sum(this.losses) / pieces.length || 1;
    const bySheet: Pose[][] = [];
    for (const { poses } of pieces)
      poses.forEach((own = [], sheet) => (bySheet[sheet] ??= []).push(...own));
    this.bytes =
      POSE_BYTES * sum(bySheet.map(({ length }) => length)) + appraisal.probe.evaluator.bytes;
    const sheets = bySheet.map((poses) => ({ ...sheetAround(poses), order: [], placed: [] }));
    const order = pieces
      .map((_, piece) => ({ piece, turn: 0 }))
      .sort((one, other) => this.losses[other.piece] - this.losses[one.piece]);
    this.plan = this.kept = this.refilled(sheets, [...sheets.keys()], order)!;
    this.adopt(this.plan);
  }

  get work(): number {
    return this.ownWork + this.skyline.work + this.appraisal.probe.evaluator.work;
  }

  begin(): Temperatures {
    return { hot: HOT * this.usualLoss, cold: COLD * this.usualLoss };
  }

  step(slack: number): void {
    const { random } = this;
    const { sheets, pool, loss } = this.plan;
    if (loss === 0 && sheets.some(({ placed }) => placed.length > 0)) return this.cut();
    const first = random.index(sheets.length);
    const second = random.fraction() < TWO_SHEETS ? random.index(sheets.length) : first;
    const chosen = first === second ? [first] : [first, second];
    const order = sheets[first].order.concat(first === second ? [] : sheets[second].order);
    // Best fit takes no heed of prices, so only some of the pieces that may be left out are offered.
    const share = random.fraction() ** 2;
    const held: Entry[] = [];
    for (const entry of pool)
      (this.pieces[entry.piece].absence && random.fraction() > share ? held : order).push(entry);
    for (let edits = 1 + random.index(MOST_EDITS); edits > 0 && order.length > 0; edits--)
      this.edit(order);
    const plan = this.refilled(sheets, chosen, order, loss + slack, held);
    if (plan) this.adopt(plan);
  }

  keep(): void {
    this.kept = this.plan;
  }

  proposal(): Literal[] {
    return this.valuesOf(this.kept).flatMap(([view, value]) => fixing(view, value));
  }

  /** Swaps two pieces, or moves one and perhaps turns it. */
  private edit(order: Entry[]): void {
    const { random } = this;
    const [one, other] = [random.index(order.length), random.index(order.length)];
    const kind = random.index(3);
    if (kind === 0) [order[one], order[other]] = [order[other], order[one]];
    else {
      const [entry] = order.splice(one, 1);
      order.splice(other, 0, kind === 1 ? entry : { piece: entry.piece, turn: entry.turn + 1 });
    }
  }

  private cut(): void {
    const { sheets, pool } = this.plan;
    const last = sheets.findLastIndex(({ placed }) => placed.length > 0);
    const { placed, order } = sheets[last];
    const top = placed.reduce((most, { y, pose }) => Math.max(most, y + pose.height), -Infinity);
    const shorter = [...sheets.slice(0, last), { ...sheets[last], ceiling: top - 1 }];
    this.leastLoss = Infinity;
    this.adopt(this.refilled(shorter, [last], [...order, ...pool])!);
  }

  /** Fills the chosen sheets in turn from the order, while the `held` stay in the pool. Undefined if the loss is too great. */
  private refilled(
    before: readonly Filled[],
    chosen: readonly number[],
    order: readonly Entry[],
    mostLoss = Infinity,
    held: readonly Entry[] = [],
  ): Plan | undefined {
    const sheets = before.slice();
    let pool = order;
    this.ownWork += ENTRY_WORK * (order.length + 1) + held.length;
    for (const index of chosen) {
      const { left, right, floor, ceiling } = sheets[index];
      const { placed, taken, rest } = this.skyline.fill(index, sheets[index], pool);
      sheets[index] = { left, right, floor, ceiling, placed, order: taken };
      pool = rest;
    }
    pool = pool.concat(held);
    let loss = pool.reduce((total, { piece }) => total + this.losses[piece], 0);
    if (loss <= mostLoss && this.appraisal.hasTies)
      loss += this.usualLoss * this.appraisal.probe.set(this.valuesOf({ sheets, pool }));
    return loss <= mostLoss ? { sheets, pool, loss } : undefined;
  }

  private adopt(plan: Plan): void {
    this.plan = plan;
    this.cost = Infinity;
    if (plan.loss >= this.leastLoss || plan.pool.some(({ piece }) => !this.pieces[piece].absence))
      return;
    this.cost = this.appraisal.costOf(this.valuesOf(plan));
    if (this.cost < Infinity) this.leastLoss = plan.loss;
  }

  private valuesOf({ sheets, pool }: Omit<Plan, "loss">): Values {
    const values = [
      ...sheets.flatMap(({ placed }) => placed.flatMap(({ pose, x, y }) => valuesOf(pose, x, y))),
      ...pool.flatMap(({ piece }) => this.pieces[piece].absence ?? []),
    ];
    this.ownWork += VALUE_WORK * values.length;
    return values;
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
