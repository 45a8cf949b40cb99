import { keyParts } from "../contract/define.ts";
import { InputError } from "../contract/errors.ts";
import type { AnyProblem } from "../contract/problem.ts";
import { deadEnd } from "../model/dead-end.ts";
import { directed } from "../model/direction.ts";
import type { BoundWords } from "../plugin/words.ts";
import { packable } from "../state/layout.ts";
import { show } from "../support/show.ts";
import { copied } from "../values/copy.ts";
import { difference, digest } from "../values/digest.ts";
import { isObject } from "../values/objects.ts";
import { checkFirstState, checkVisible, fieldFault, fieldsOf } from "./fields.ts";
import { describeCrash, type Findings, Violation } from "./findings.ts";
import { type Edge, moveOf, type Node, type State, stateOf, traceOf } from "./graph.ts";
import { NO_CHANGES, Snapshot } from "./snapshot.ts";
import { type Where, Witness } from "./witness.ts";
import type { Position, World } from "./world.ts";

const MOST_MOVES = 1000;
const NOWHERE: Where = () => [];

/** Where one call of `apply` led. */
interface Outcome extends Position {
  print: number;
  written: unknown[];
}

export function prepare(problem: AnyProblem, input: unknown): unknown {
  if (!problem.prepare) return input;
  const before = new Snapshot({ input });
  try {
    const [first, second] = [1, 2].map(() => problem.prepare?.(input));
    const change = before.describeChange();
    if (change !== undefined) throw new Violation("data", `prepare changed ${change}`);
    Witness.expectSame("prepare", NOWHERE, first, second);
    return first;
  } catch (error) {
    if (error instanceof InputError || error instanceof Violation) throw error;
    throw new Violation("callbacks", `prepare threw: ${describeCrash(error)}`);
  } finally {
    before.restore();
  }
}

/** A problem's graph of states, built from its callbacks alone, each call under watch. */
export class Oracle {
  readonly problem: AnyProblem;
  readonly data: unknown;
  readonly sign: 1 | -1;
  readonly root: Node;
  /** By digest, in the order of discovery. */
  readonly nodes = new Map<number, Node>();
  readonly world: World;
  readonly witness: Witness;
  /** Moves tried, and parts of states kept. */
  steps = 0;
  size = 0;
  private readonly findings: Findings;
  private readonly name: Node["name"];
  /** The fields whose typed arrays the engine moves into a block of its own. */
  private readonly packed: string[];

  constructor(given: AnyProblem, world: World, findings: Findings, { describe }: BoundWords) {
    const data = (this.data = world.data);
    this.world = world;
    this.name = describe && ((move, state) => describe(move, state, data));
    let problem = directed(given, data);
    this.findings = findings;
    this.sign = problem.maximize ? -1 : 1;
    this.witness = new Witness(world);
    const initial = (): unknown => problem.initial(data);
    let [spare, state] = this.witness.readTwice("initial", new Snapshot({}), NOWHERE, initial);
    if (state === false) spare = state = (problem = deadEnd(problem)).initial(data);
    this.problem = problem;
    checkFirstState(problem, state);
    this.packed = problem.next ? [] : packable(state as State, spare as State);
    // The engine, too, writes the fields of a frozen first state to a record of its own.
    if (!problem.next && Object.isFrozen(state)) state = { ...(state as State) };
    world.meet([spare], [state]);
    this.root = this.nodeFor({ state, changes: NO_CHANGES }, undefined).to;
  }

  /** Where a move leads. It is tried only once. */
  step(node: Node, index: number): Edge | "dead end" {
    return (node.edges[index] ??= this.tryMove(node, index));
  }

  /** Asks again what was asked when the node was made, in case the calls since have left a trace. */
  revisit(node: Node): void {
    const where: Where = () => [traceOf(node)];
    stateOf(node);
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

  /** The answer at the end of a path. `answer` may change its state, as the contract has it. */
  answer(goal: Node, path: Edge[]): unknown {
    const { problem, data, world, witness } = this;
    const state = stateOf(goal);
    const moves = path.map(moveOf);
    if (!problem.answer) return world.keep(moves, []);
    const given = new Snapshot({ state, moves });
    const where: Where = () => [traceOf(goal, path)];
    const [first, second] = [1, 2].map(() => {
      const made = Witness.call("answer", given, where, () =>
        problem.answer?.(state, [...moves], data),
      );
      const kept = world.keep(made, [...goal.changes.keys(), ...given.changed()]);
      given.restore();
      witness.watchData("answer", where);
      return kept;
    });
    Witness.expectSame("answer", where, first, second);
    return first;
  }

  private checkOffers(node: Node, indexes: Iterable<number>): void {
    for (const index of indexes) {
      if (digest(node.moves[index], this.world) === node.offered[index]) continue;
      throw reused(node.moves, index, () => [traceOf(node)]);
    }
  }

  private nodeFor(position: Position, arrival: Omit<Edge, "to"> | undefined): Edge {
    const { world } = this;
    const { changes } = position;
    const state = world.enter(position);
    const id = world.positions.of([state, world.lasting(changes.keys())]);
    const known = this.nodes.get(id);
    if (known !== undefined) return { ...arrival, to: known } as Edge;
    const node: Node = {
      state,
      changes,
      world,
      arrival: undefined,
      isGoal: false,
      final: 0,
      bound: undefined,
      key: 0,
      ranks: [],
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
    const { problem, data, world, witness } = this;
    const state = stateOf(node);
    const objective = problem.minimize ?? problem.maximize;
    const snapshot = new Snapshot({ state });
    const where: Where = () => [traceOf(node)];
    checkVisible(problem, snapshot, where);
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
    node.key = this.keyOf(node, snapshot, where);
    node.ranks = Object.keys(problem.dominance ?? {}).map((field) => state[field]);
    if (node.isGoal) {
      node.final = ask("finalCost") ?? ask("score") ?? 0;
    } else {
      node.bound = ask("remainingBound") ?? ask("scoreBound");
      const name = problem.moves ? "moves" : "lazyMoves";
      const list = (): unknown[] => this.listMoves(state, where);
      const [spare, moves] = witness.readTwice(name, snapshot, where, list);
      world.meet(spare, moves);
      node.hasMore = moves.length > MOST_MOVES;
      node.moves = moves.slice(0, MOST_MOVES);
      node.offered = node.moves.map((move) => digest(move, world));
    }
    this.size += snapshot.size + node.changes.size + node.moves.length;
    return node;
  }

  /** As the engine keys the loaded node, but for the fields that `dominance` names. */
  private keyOf(node: Node, snapshot: Snapshot, where: Where): number {
    const { problem, data, world, witness } = this;
    const state = node.state as State;
    const { fields, keyOf } = keyParts(problem);
    if (keyOf) {
      const value = witness.read("key", snapshot, where, () => keyOf(state, data));
      if (value === undefined) throw new Violation("callbacks", "key returned undefined", where());
      return digest(value);
    }
    if (problem.next && !fields && !problem.dominance) return world.keys.of(state);
    const values = (fields ?? fieldsOf(state))
      .filter((field) => !problem.dominance?.[field])
      .map((field) => state[field]);
    const others = fields ? [] : [...node.changes.keys()].filter((object) => object !== state);
    return world.keys.of([values, world.lasting(others)]);
  }

  private listMoves(state: State, where: Where): unknown[] {
    const { problem, data, world } = this;
    const moves: unknown[] = [];
    const offered: number[] = [];
    const offer = (move: unknown): void => {
      if (moves.length > MOST_MOVES) return;
      moves.push(move);
      offered.push(isObject(move) ? digest(move, world) : 0);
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
      (move, at) => isObject(move) && digest(move, world) !== offered[at],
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
    const state = stateOf(node);
    const move = node.moves[index];
    const where: Where = () => [traceOf(node)];
    this.checkOffers(node, [index]);
    this.steps++;
    const before = new Snapshot({ state, move });
    if (isObject(move)) checkVisible(problem, before, where);
    const price = (problem.minimize ?? problem.maximize)?.cost;
    const asked = price && witness.read("cost", before, where, () => price(state, move, data));
    const cost = price ? this.signed("cost", asked, where) : 0;
    const after = problem.next
      ? this.next(node, move, before)
      : this.applyTwice(node, move, before);
    for (const law of ["data", "fields", "moves"] as const) findings.tried(law);
    return after ? this.nodeFor(after, { from: node, index, cost }) : "dead end";
  }

  private next(node: Node, move: unknown, before: Snapshot): Position | false {
    const { problem, data, world, witness } = this;
    const name = `next of ${show(move)}`;
    const where: Where = () => [traceOf(node)];
    const next = (): unknown => problem.next!(node.state, move, data);
    const [spare, state] = witness.readTwice(name, before, where, next);
    if (state === undefined)
      throw new Violation("callbacks", `${name} returned undefined`, where());
    world.meet([spare], [state]);
    return state !== false && { state, changes: NO_CHANGES };
  }

  private applyTwice(node: Node, move: unknown, before: Snapshot): Position | false {
    const { world } = this;
    // `undo` may spoil the objects that `apply` has made, so it follows the call that is dropped.
    const [first, second] = [true, false].map((undoes) => this.apply(node, move, before, undoes));
    if ((first && first.print) !== (second && second.print)) {
      const [once, again] = [first, second].map(
        (after) => after && world.keep({ state: world.enter(after), move }, after.changes.keys()),
      );
      stateOf(node);
      Witness.expectSame(`apply of ${show(move)}`, () => [traceOf(node)], once, again);
    }
    if (first && second) world.meet(first.written, second.written);
    return second;
  }

  /** Applies a move in place, notes what changed, and puts that back. */
  private apply(node: Node, move: unknown, before: Snapshot, undoes: boolean): Outcome | false {
    const { problem, data, world, witness } = this;
    const state = node.state as State;
    const fields = { ...state };
    const name = `apply of ${show(move)}`;
    const where: Where = () => [traceOf(node)];
    const fail = (law: "callbacks" | "fields", message: string): never => {
      before.restore();
      throw new Violation(law, message, where());
    };
    const result: unknown = Witness.call(name, before, where, () =>
      problem.apply(state, move, data),
    );
    const [changes, written] = world.changesSince(before);
    if (
      isObject(result) &&
      result !== state &&
      Object.keys(fields).every((field) => field in result)
    )
      fail("callbacks", `${name} returned a new state, which is ignored`);
    const fault = fieldFault(state, fields, this.packed);
    if (fault !== undefined) fail("fields", `after ${name}, ${fault}`);
    const after = result !== false && {
      state,
      changes,
      written,
      print: world.print(state, changes),
    };
    if (undoes && problem.undo) this.undo(node, move, before, after !== false);
    else before.restore();
    witness.watchData(name, where);
    return after;
  }

  /** What `undo` leaves is compared by value, and a note on a move made for one use is no trace. */
  private undo(node: Node, move: unknown, before: Snapshot, isAlive: boolean): void {
    const { problem, data, world, findings } = this;
    const { state } = node;
    const where: Where = () => [traceOf(node)];
    const undo = (): void => problem.undo?.(state, move, data);
    if (isAlive) Witness.call(`undo of ${show(move)}`, before, where, undo);
    findings.tried("undo");
    const changed = before.changed();
    if (changed.length === 0) return;
    const lasting = changed.filter(world.isLasting);
    const stale = new Set(changed);
    const [left, ...traces] = copied([state, ...lasting], (each) => stale.has(each) || undefined);
    before.restore();
    const at = lasting.findIndex((object, index) => digest(object) !== digest(traces[index]));
    const trace =
      digest(left) !== digest(state)
        ? difference("state", left, state)
        : at >= 0 && difference(before.pathTo(lasting[at]), traces[at], lasting[at]);
    if (!trace) return;
    const what = isAlive
      ? `after apply and undo of ${show(move)}`
      : `apply of ${show(move)} returned false, so undo is not called, but`;
    findings.add(new Violation("undo", `${what} ${trace}`, where()));
    stateOf(node);
  }
}

function reused(moves: unknown[], index: number, where: Where): Violation {
  const message = `move number ${index + 1} was changed after it was offered, and is now ${show(moves[index])}`;
  return new Violation("moves", message, where());
}
