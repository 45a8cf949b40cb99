import { keyParts } from "../contract/define.ts";
import { InputError } from "../contract/errors.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { deadEnd } from "../model/dead-end.ts";
import { directed } from "../model/direction.ts";
import type { BoundWords } from "../plugin/words.ts";
import { isObject, isPlain } from "../values/objects.ts";
import { show } from "../support/show.ts";
import { difference, digest } from "../values/digest.ts";
import { checkFields } from "./fields.ts";
import { type Findings, Violation } from "./findings.ts";
import { type Edge, moveOf, type Node, type State, traceOf } from "./graph.ts";
import { Snapshot } from "./snapshot.ts";
import { type Where, Witness } from "./witness.ts";

const MOST_MOVES = 1000;
const NOWHERE: Where = () => [];

function prepare(problem: AnyProblem, input: unknown): unknown {
  if (!problem.prepare) return input;
  const before = new Snapshot(input);
  const [first, second] = [1, 2].map(() => {
    try {
      return problem.prepare?.(input);
    } catch (error) {
      if (error instanceof InputError) throw error;
      return Witness.call("prepare", NOWHERE, () => {
        throw error;
      });
    }
  });
  const change = before.describeChange("input");
  before.restore();
  if (change !== undefined) throw new Violation("data", `prepare changed ${change}`);
  Witness.expectSame("prepare", NOWHERE, first, second);
  return first;
}

/** A problem's graph of states, built from its callbacks alone, each call under watch. */
export class Oracle {
  readonly problem: AnyProblem;
  readonly data: unknown;
  readonly sign: 1 | -1;
  readonly root: Node;
  /** By digest, in the order of discovery. */
  readonly nodes = new Map<number, Node>();
  readonly witness: Witness;
  /** Moves tried, and parts of states kept. */
  steps = 0;
  size = 0;
  private readonly findings: Findings;
  private readonly name: Node["name"];

  constructor(given: AnyProblem, input: unknown, findings: Findings, { describe }: BoundWords) {
    this.data = prepare(given, input);
    this.name = describe && ((move, state) => describe(move, state, this.data));
    let problem = directed(given, this.data);
    this.findings = findings;
    this.sign = problem.maximize ? -1 : 1;
    this.witness = new Witness(this.data);
    const initial = (): unknown => problem.initial(this.data);
    let state = this.witness.read("initial", new Snapshot(null), NOWHERE, initial);
    if (state === false) state = (problem = deadEnd(problem)).initial(this.data);
    this.problem = problem;
    if (!isObject(state) || !isPlain(state)) {
      throw new Violation("fields", `initial returned ${show(state)}, not a plain object`);
    }
    const snapshot = new Snapshot(state);
    const fault = checkFields(problem, state as State, snapshot, this.witness.isData);
    if (fault !== undefined)
      throw new Violation("fields", fault, [{ moves: [], state: show(state) }]);
    this.root = this.nodeFor(snapshot.copy([]) as State, undefined).to;
  }

  /** Where a move leads. It is tried only once. */
  step(node: Node, index: number): Edge | "dead end" {
    return (node.edges[index] ??= this.tryMove(node, index));
  }

  /** Asks again what was asked when the node was made, in case the calls since have left a trace. */
  revisit(node: Node): void {
    const where: Where = () => [traceOf(node)];
    this.checkOffers(node, node.moves.keys());
    const again = this.describe({ ...node, moves: [], offered: [] });
    for (const member of ["isGoal", "final", "bound", "key", "moves"] as const) {
      Witness.expectSame(
        member === "final" ? "the objective" : member,
        where,
        node[member],
        again[member],
      );
    }
  }

  /** The answer at the end of a path, from a copy of the goal state as the contract has it. */
  answer(goal: Node, path: Edge[]): unknown {
    const { problem, data, witness } = this;
    if (!problem.answer) return path.map(moveOf);
    const state = new Snapshot(goal.state);
    const own = [...state.contents.keys()].filter((object) => !witness.isData(object));
    const answer = (): unknown => problem.answer?.(state.copy(own), path.map(moveOf), data);
    return witness.read("answer", state, () => [traceOf(goal, path)], answer);
  }

  private checkOffers(node: Node, indexes: Iterable<number>): void {
    for (const index of indexes) {
      if (digest(node.moves[index], this.witness) === node.offered[index]) continue;
      throw reused(node.moves, index, () => [traceOf(node)]);
    }
  }

  private nodeFor(state: State, arrival: Omit<Edge, "to"> | undefined): Edge {
    const id = digest(state, this.witness);
    const known = this.nodes.get(id);
    if (known !== undefined) return { ...arrival, to: known } as Edge;
    const node: Node = {
      state,
      arrival: undefined,
      isGoal: false,
      final: 0,
      bound: undefined,
      key: undefined,
      moves: [],
      offered: [],
      hasMore: false,
      name: this.name,
      edges: [],
    };
    const edge = { ...arrival, to: node } as Edge;
    node.arrival = arrival && edge;
    this.nodes.set(id, this.describe(node));
    for (const law of ["callbacks", "deterministic", "read-only"] as const)
      this.findings.tried(law);
    return edge;
  }

  private describe(node: Node): Node {
    const { problem, data, witness } = this;
    const { state } = node;
    const objective = problem.minimize ?? problem.maximize;
    const snapshot = new Snapshot(state);
    const where: Where = () => [traceOf(node)];
    const ask = (
      name: "finalCost" | "score" | "remainingBound" | "scoreBound",
    ): number | undefined => {
      const callback = objective?.[name];
      const value = callback && witness.read(name, snapshot, where, () => callback(state, data));
      const isUnknown =
        name.endsWith("Bound") && (value === undefined || value === -this.sign * Infinity);
      return callback && !isUnknown ? this.signed(name, value, where) : undefined;
    };
    node.isGoal = Boolean(
      witness.read("isGoal", snapshot, where, () => problem.isGoal(state, data)),
    );
    const { keyOf } = keyParts(problem);
    if (keyOf) {
      const value = witness.read("key", snapshot, where, () => keyOf(state, data));
      if (value === undefined) throw new Violation("callbacks", "key returned undefined", where());
      node.key = digest(value);
    }
    if (node.isGoal) {
      node.final = ask("finalCost") ?? ask("score") ?? 0;
    } else {
      node.bound = ask("remainingBound") ?? ask("scoreBound");
      const name = problem.moves ? "moves" : "lazyMoves";
      const moves = witness.read(name, snapshot, where, () => this.listMoves(state, where));
      node.hasMore = moves.length > MOST_MOVES;
      node.moves = moves.slice(0, MOST_MOVES);
      node.offered = node.moves.map((move) => digest(move, witness));
    }
    this.size += snapshot.size + node.moves.length;
    return node;
  }

  private listMoves(state: State, where: Where): unknown[] {
    const { problem, data, witness } = this;
    const moves: unknown[] = [];
    const offered: number[] = [];
    const offer = (move: unknown): void => {
      if (moves.length > MOST_MOVES) return;
      moves.push(move);
      offered.push(isObject(move) ? digest(move, witness) : 0);
    };
    const returned: unknown = problem.moves?.(state, offer, data);
    if (
      moves.length === 0 &&
      Array.isArray(returned) &&
      returned.some((move) => move !== undefined && move !== false)
    ) {
      throw new Violation(
        "callbacks",
        "moves returned a list; it must call offer(move) for each",
        where(),
      );
    }
    for (const move of problem.lazyMoves?.(state, data) ?? []) {
      offer(move);
      if (moves.length > MOST_MOVES) break;
    }
    const changed = moves.findIndex(
      (move, at) => isObject(move) && digest(move, witness) !== offered[at],
    );
    if (changed >= 0) throw reused(moves, changed, where);
    return moves;
  }

  private signed(name: string, value: unknown, where: Where): number {
    const signed = typeof value === "number" ? this.sign * value : NaN;
    const isCost = name === "cost" || name === "finalCost";
    if (signed > -Infinity && !(this.problem.cyclic && isCost && signed < 0)) return signed;
    const why =
      signed < 0 && signed > -Infinity ? ", but a cyclic problem has no negative costs" : "";
    throw new Violation("callbacks", `${name} returned ${show(value)}${why}`, where());
  }

  private tryMove(node: Node, index: number): Edge | "dead end" {
    const { problem, data, witness, findings } = this;
    const move = node.moves[index];
    const where: Where = () => [traceOf(node)];
    this.checkOffers(node, [index]);
    this.steps++;
    const before = new Snapshot(node.state);
    const price = (problem.minimize ?? problem.maximize)?.cost;
    const asked = price && witness.read("cost", before, where, () => price(node.state, move, data));
    const cost = price ? this.signed("cost", asked, where) : 0;
    const [state, again] = [true, false].map((undoes) => this.apply(node, move, before, undoes));
    Witness.expectSame(`apply of ${show(move)}`, where, state, again);
    for (const law of ["data", "fields", "moves"] as const) findings.tried(law);
    return state === false ? "dead end" : this.nodeFor(state, { from: node, index, cost });
  }

  /** Applies a move in place, copies what changed, and puts the state back. */
  private apply(node: Node, move: unknown, before: Snapshot, undoes: boolean): State | false {
    const { problem, data, witness, findings } = this;
    const { state } = node;
    const fields = { ...state };
    const name = `apply of ${show(move)}`;
    const where: Where = () => {
      before.restore();
      return [traceOf(node)];
    };
    const carried = new Snapshot(move);
    const original = undoes && problem.undo ? digest(state) : undefined;
    const result: unknown = Witness.call(name, where, () => problem.apply(state, move, data));
    if (
      isObject(result) &&
      result !== state &&
      Object.keys(fields).every((field) => field in result)
    ) {
      throw new Violation("callbacks", `${name} returned a new state, which is ignored`, where());
    }
    const after = new Snapshot(state);
    const fault = checkFields(problem, state, after, witness.isData, fields);
    if (fault !== undefined) throw new Violation("fields", `after ${name}, ${fault}`, where());
    const next = result !== false && (after.copy(before.changed()) as State);

    if (original !== undefined) {
      if (next)
        Witness.call(`undo of ${show(move)}`, where, () => problem.undo?.(state, move, data));
      findings.tried("undo");
      if (digest(state) !== original) {
        const left = new Snapshot(state).copy(before.changed());
        const traces = where();
        const what = next
          ? `after apply and undo of ${show(move)}`
          : `${name} returned false, so undo is not called, but`;
        findings.add(new Violation("undo", `${what} ${difference("state", left, state)}`, traces));
      }
    }
    for (const snapshot of [after, carried, before]) snapshot.restore();
    witness.watchData(name, where);
    return next;
  }
}

function reused(moves: unknown[], index: number, where: Where): Violation {
  const message = `move number ${index + 1} was changed after it was offered, and is now ${show(moves[index])}`;
  return new Violation("moves", message, where());
}
