import type { Model } from "../model/model.ts";
import type { Live } from "../state/live.ts";

interface Generator {
  moves: Iterator<unknown> | undefined;
  pulled: number;
  /** The state's count of rewrites when it was started. */
  rewrites: number;
}

/** The `lazyMoves` of each open node on a path. */
export class Generators {
  readonly stack: Generator[] = [];
  private readonly model: Model;
  private readonly live: Live;

  constructor(model: Model, live: Live) {
    this.model = model;
    this.live = live;
  }

  open(): void {
    this.stack.push({ moves: undefined, pulled: 0, rewrites: 0 });
  }

  /** The state must be that of the node at this depth. */
  pull(depth: number): IteratorResult<unknown> {
    const { problem, data } = this.model;
    const { live } = this;
    const { state, rewrites } = live;
    const generator = this.stack[depth - 1];
    // A generator may be part of the way through a Set or a Map that has since been filled anew.
    if (!generator.moves || generator.rewrites !== rewrites) {
      generator.moves?.return?.();
      generator.moves = problem.lazyMoves!(state, data)[Symbol.iterator]();
      generator.rewrites = rewrites;
      for (let skipped = 0; skipped < generator.pulled; skipped++) generator.moves.next();
    }
    const next = generator.moves.next();
    if (live.journal) live.save(depth);
    if (!next.done) generator.pulled++;
    return next;
  }

  close(): void {
    this.stack.pop()!.moves?.return?.();
  }

  closeAll(): void {
    while (this.stack.length > 0) this.close();
  }
}
