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
 * The subproblems that a way of branching makes, in limited discrepancy order. Each is solved when
 * first reached, under the cutoff of that moment, and remembered. So the tree depends on the walk,
 * which a problem's may not, and the engine's `lds` cannot serve.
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
  readonly #steps = this.#walk();

  constructor(context: Context, root: Relaxation, branching: Branching) {
    this.#context = context;
    this.#branching = branching;
    this.#path = [{ bound: root.bound, children: this.#branch(root, []) }];
  }

  /** Holds for the whole job only if the branching loses no plan. */
  get bound(): number {
    return this.#path[0].bound;
  }

  step(): void {
    const before = this.#context.master.work;
    this.finished = this.#steps.next().done === true;
    this.work += this.#context.master.work - before;
  }

  /** Each child that is walked into costs its later siblings a discrepancy. Plans are collected on the way. */
  *#walk(): Generator<void> {
    for (let allowed = 0, wasCut = true; wasCut; allowed += Math.max(1, allowed >> 1)) {
      wasCut = false;
      const open = [{ choice: 0, left: allowed }];
      for (let top = open.at(-1); top; top = open.at(-1)) {
        const depth = open.length - 1;
        const hasMore = top.choice < this.#path[depth].children.length;
        if (hasMore && top.left >= 0) {
          if (this.#descend(depth, top.choice++)) open.push({ choice: 0, left: top.left-- });
          yield;
        } else {
          wasCut ||= hasMore;
          open.pop();
        }
      }
    }
  }

  /** Steps from the path's vertex at `depth` to a child, and tells whether that can hold a better plan. */
  #descend(depth: number, choice: number): boolean {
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
      if (choice === this.#path[depth].children.length - 1) this.bytes -= bytesOf(parent);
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
