import { atLeast, atMost, type Literal, not, type Operand } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { Propagator } from "../core/propagator.ts";
import type { Store } from "../core/store.ts";
import { postAllDifferent } from "./all-different.ts";

/**
 * Going from each node to its `next` makes one round of them all. Where nodes are `optional`, one
 * that is its own `next` stays out of the round.
 */
export function postCircuit(
  network: Network,
  next: readonly Operand[],
  optional: boolean,
  guard: Literal,
): void {
  next.forEach((operand, node) => {
    network.clause([not(guard), atLeast(operand, 0)]);
    network.clause([not(guard), atMost(operand, next.length - 1)]);
    if (!optional && next.length > 1)
      network.clause([not(guard), not(network.equals(operand, node))]);
  });
  postAllDifferent(network, next, guard, true);
  const arcs = next.map((operand) => next.map((_, to) => network.equals(operand, to)));
  network.add(new NoShortRound(next, arcs), guard);
  if (!optional) network.add(new Connected(arcs), guard);
}

/** A path may not be closed while a node that must be visited lies off it. */
class NoShortRound extends Propagator {
  private readonly next: readonly Operand[];
  private readonly arcs: readonly Literal[][];
  /** By node: where it is known to lead, or -1. */
  private readonly successors: Int32Array;
  private readonly isEntered: Uint8Array;
  /** By node: the first node of its path, or -1. */
  private readonly pathOf: Int32Array;

  constructor(next: readonly Operand[], arcs: readonly Literal[][]) {
    super();
    this.next = next;
    this.arcs = arcs;
    this.successors = new Int32Array(next.length);
    this.isEntered = new Uint8Array(next.length);
    this.pathOf = new Int32Array(next.length);
    this.cost = 8 + 3 * next.length;
  }

  watched(): number[] {
    return this.arcs.flatMap((row, node) => [...row.map(({ view }) => view), row[node].view ^ 1]);
  }

  propagate(store: Store): boolean {
    const { next, arcs, successors, isEntered, pathOf } = this;
    isEntered.fill(0);
    pathOf.fill(-1);
    for (let node = 0; node < next.length; node++) {
      const to = store.min(next[node]);
      const isKnown = to !== node && to >= 0 && to < next.length && store.isTrue(arcs[node][to]);
      successors[node] = isKnown ? to : -1;
      // Two arcs into one node are for the rule of difference to refuse.
      if (isKnown && isEntered[to]++) return true;
    }
    // Paths first. Whatever then has a successor and no path lies on a closed round.
    for (let entered = 0; entered <= 1; entered++) {
      for (let first = 0; first < next.length; first++) {
        if (isEntered[first] !== entered || successors[first] < 0 || pathOf[first] >= 0) continue;
        let last = first;
        pathOf[first] = first;
        while (successors[last] >= 0 && successors[last] !== first) {
          last = successors[last];
          pathOf[last] = first;
        }
        if (!(entered ? this.leaveOutRest(store, first) : this.keepOpen(store, first, last)))
          return false;
      }
    }
    return true;
  }

  private keepOpen(store: Store, first: number, last: number): boolean {
    const { arcs, pathOf } = this;
    if (store.isFalse(arcs[last][first])) return true;
    const needed = arcs.findIndex(
      (row, node) => pathOf[node] !== first && store.isFalse(row[node]),
    );
    if (needed < 0) return true;
    this.blamePath(store, first);
    store.becauseFalse(arcs[needed][needed]);
    return store.inferFalse(arcs[last][first]);
  }

  private leaveOutRest(store: Store, first: number): boolean {
    return this.arcs.every((row, node) => {
      if (this.pathOf[node] === first || store.isTrue(row[node])) return true;
      this.blamePath(store, first);
      return store.inferTrue(row[node]);
    });
  }

  private blamePath(store: Store, first: number): void {
    const { arcs, successors } = this;
    for (let node = first; successors[node] >= 0;) {
      store.becauseTrue(arcs[node][successors[node]]);
      node = successors[node];
      if (node === first) break;
    }
  }
}

/** Every node can still be reached from the first, and can reach it. */
class Connected extends Propagator {
  override isRedundant = true;
  private readonly directions: (readonly Literal[][])[];

  constructor(arcs: readonly Literal[][]) {
    super();
    this.directions = [arcs, arcs.map((_, to) => arcs.map((row) => row[to]))];
    this.cost = 128 + arcs.length ** 2;
  }

  watched(): number[] {
    return this.directions[0].flat().map(({ view }) => view ^ 1);
  }

  propagate(store: Store): boolean {
    for (const arcs of this.directions) {
      const reached = [0];
      let rest = [...arcs.keys()].slice(1);
      for (let index = 0; index < reached.length && rest.length > 0; index++) {
        const row = arcs[reached[index]];
        rest = rest.filter((to) => store.isFalse(row[to]) || !reached.push(to));
      }
      if (rest.length === 0) continue;
      for (const from of reached) for (const to of rest) store.becauseFalse(arcs[from][to]);
      return store.fail();
    }
    return true;
  }
}
