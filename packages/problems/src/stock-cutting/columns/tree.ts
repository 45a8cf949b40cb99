import { createSearch, defineProblem } from "backtrail";
import type { Branching } from "./branching.ts";
import { type Context, type Relaxation, relaxed } from "./relax.ts";
import { decide, type Decision, type Subproblem } from "./subproblem.ts";

interface Vertex {
  /** No plan below this vertex and under the cutoff costs less. */
  bound: number;
  /** How to make its subproblem, until that has been solved. */
  pending?: { parent: Subproblem; decision: Decision; tried: readonly Decision[] };
  children: Vertex[];
}

/**
 * The subproblems that a way of branching makes, for the engine's `lds` to walk. Each is solved
 * when it is first reached and then remembered, since `lds` passes through it again and again.
 */
export class Tree {
  /** What its linear programs have taken. */
  work = 0;
  /** About what its unsolved vertices hold on to. */
  bytes = 0;
  finished = false;
  readonly #context: Context;
  readonly #branching: Branching;
  readonly #path: Vertex[];
  readonly #search: { step(nodes: number): boolean };

  constructor(context: Context, root: Relaxation, branching: Branching) {
    this.#context = context;
    this.#branching = branching;
    this.#path = [{ bound: root.bound, children: this.#branch(root, []) }];
    this.#search = createSearch(walk, this, { strategy: "lds" });
  }

  /** Holds for the whole job only if the branching loses no plan. */
  get bound(): number {
    return this.#path[0].bound;
  }

  step(): void {
    const before = this.#context.master.work;
    this.finished = this.#search.step(1);
    this.work += this.#context.master.work - before;
  }

  choices(depth: number): number {
    return this.#path[depth].children.length;
  }

  /** Steps from the path's vertex at `depth` to a child, and tells whether that can hold a better plan. */
  descend(depth: number, choice: number): boolean {
    const cutoff = (): number => this.#context.cutoff();
    const vertex = (this.#path[depth + 1] = this.#path[depth].children[choice]);
    if (vertex.pending && vertex.bound < cutoff()) {
      const { parent, decision, tried } = vertex.pending;
      const subproblem = decide(this.#context.job, parent, decision);
      const relaxation = relaxed(this.#context, subproblem, vertex.bound);
      vertex.bound = relaxation.bound;
      if (vertex.bound >= cutoff()) this.#branching.refuted?.(decision, parent);
      vertex.children = this.#branch(relaxation, tried);
      vertex.pending = undefined;
      if (choice === this.choices(depth) - 1) this.bytes -= bytesOf(parent);
      this.#raiseBounds(depth);
    }
    return vertex.bound < cutoff();
  }

  #branch({ bound, solution }: Relaxation, tried: readonly Decision[]): Vertex[] {
    if (!solution || bound >= this.#context.cutoff()) return [];
    const parent = solution.subproblem;
    this.bytes += bytesOf(parent);
    return this.#branching.choose(solution.batches, parent, tried).map((decision, index, all) => ({
      bound,
      pending: { parent, decision, tried: [...tried, ...all.slice(0, index)] },
      children: [],
    }));
  }

  /** A vertex is as good as its best child. */
  #raiseBounds(depth: number): void {
    for (; depth >= 0; depth--) {
      const vertex = this.#path[depth];
      vertex.bound = Math.min(...vertex.children.map(({ bound }) => bound));
    }
  }
}

function bytesOf({ start, sizes }: Subproblem): number {
  return 40 * (start.basic.length + start.others.length + sizes.length);
}

/** It has no goal: plans are collected on the way, and the walk ends when no vertex is left. */
const walk = defineProblem<{ depth: number }, Tree>({
  initial: () => ({ depth: 0 }),
  moves({ depth }, offer, tree) {
    for (let choice = 0; choice < tree.choices(depth); choice++) offer(choice);
  },
  apply: (state, choice, tree) => (tree.descend(state.depth++, choice) ? undefined : false),
  isGoal: () => false,
});
