import { keyParts } from "../contract/define.ts";
import type { Cut, NodeOutcome, Observer, TraceExit, TraceNode } from "../contract/trace.ts";
import { objectiveOf } from "../model/model.ts";
import { stateFor } from "../model/next.ts";
import type { Run } from "../model/run.ts";
import type { DepthFirstPass } from "./depth-first-pass.ts";
import { SLOTS } from "./stack.ts";

/** An open node. */
interface Level {
  tried: number;
  /** Where its moves start on the stack. */
  start: number;
  /** For each of those places: the index that its move was offered at. Only once it is shuffled. */
  order?: number[];
  skipped?: TraceExit["skipped"];
}

/** Tells an observer what one pass does, and why. A pass that nobody observes has none. */
export class Tracer {
  private readonly pass: DepthFirstPass;
  private readonly run: Run;
  private readonly observer: Observer;
  private readonly levels: Level[] = [];
  /** For each record of the pass's table: the node that it was made for. */
  private readonly makers: number[] = [];
  private nodes = 0;

  constructor(pass: DepthFirstPass, run: Run, observer: Observer) {
    this.pass = pass;
    this.run = run;
    this.observer = observer;
  }

  /** `total` and `estimate` are signed, as in the loop. */
  node(outcome: NodeOutcome, move: unknown, total: number, estimate: number): void {
    const { levels, run } = this;
    const { live, stack } = this.pass;
    const { problem, costs } = run.model;
    const sign = objectiveOf(problem) ? costs.sign : 0;
    const parent = levels.at(-1);
    const tried = parent ? parent.tried++ : 0;
    const node: TraceNode = {
      depth: levels.length,
      move: parent && move,
      index: parent?.order?.[tried] ?? tried,
      state: stateFor(run.model, live),
      outcome,
      cost: sign * total + 0,
      best: this.best(),
    };
    if (estimate > -Infinity) node.bound = costs.sign * estimate + 0;
    if (outcome === "goal") node.improves = total < run.incumbent.cutoff;
    else if (outcome === "cut") node.cut = this.cutOf(estimate);
    else if (outcome !== "dead-end") node.key = this.key();
    if (outcome === "reused") node.rival = this.rival(total);
    if (!parent && stack.fixed.deepens) node.threshold = costs.sign * stack.floats[SLOTS.THRESHOLD];
    if (!parent && stack.fixed.limitsDiscrepancies)
      node.discrepancies = stack.words[SLOTS.TOP + SLOTS.NOTE];
    this.nodes++;
    this.observer.onNode(node);
  }

  /** After `node`, for one that is walked into. */
  enter(start: number): void {
    const { visited } = this.pass;
    if (visited?.rival) this.makers[visited.table!.size - 1] = this.nodes - 1;
    this.levels.push({ tried: 0, start });
  }

  /** Two moves of the node that was just entered change places on the stack. */
  swap(one: number, other: number): void {
    const level = this.levels.at(-1)!;
    const order = (level.order ??= []);
    const [from, to] = [one - level.start, other - level.start];
    [order[from], order[to]] = [order[to] ?? to, order[from] ?? from];
  }

  /** The deepest open node is about to be left with this many moves on the stack. */
  skip(moves: number, why: "best" | "discrepancies"): void {
    const level = this.levels.at(-1);
    const { lazy } = this.pass.stack.fixed;
    if (!level || (moves === 0 && !lazy)) return;
    level.skipped = { moves: lazy ? undefined : moves, why, best: this.best() };
  }

  exit(): void {
    const { skipped } = this.levels.pop()!;
    // The loop may climb a little after the one solution that was wanted, but the search is over.
    if (!this.run.incumbent.isSatisfied)
      this.observer.onExit?.({ depth: this.levels.length, skipped });
  }

  private best(): number | undefined {
    const { incumbent, model } = this.run;
    return Number.isFinite(incumbent.toBeat) ? model.costs.sign * incumbent.toBeat + 0 : undefined;
  }

  private cutOf(estimate: number): Cut {
    const { floats } = this.pass.stack;
    // An infinite cost with no bound sums to NaN.
    if (!(estimate < Infinity)) return "hopeless";
    if (estimate >= floats[SLOTS.CUTOFF]) return "best";
    return estimate > floats[SLOTS.THRESHOLD] ? "threshold" : "free";
  }

  private key(): unknown[] {
    const { problem, data } = this.run.model;
    const { state } = this.pass.live;
    if (problem.key === undefined) return Object.values(state);
    const { keyOf } = keyParts(problem);
    const listed = [...(keyOf ? [] : problem.key), ...Object.keys(problem.dominance ?? {})];
    return [keyOf?.(state, data), ...listed.map((field) => state[field])];
  }

  private rival(total: number): TraceNode["rival"] {
    const found = this.pass.visited.rival?.(total);
    return found && { node: this.makers[found.record], dominates: found.dominates };
  }
}

/** An observer that brings the tracer, which so stays out of a bundle that never traces. */
export interface Tracing extends Observer {
  tracerOf(pass: DepthFirstPass, run: Run): Tracer;
}

export function tracing(observer: Observer): Tracing {
  return { ...observer, tracerOf: (pass, run) => new Tracer(pass, run, observer) };
}
