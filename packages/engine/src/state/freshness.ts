import { reachable } from "../values/contents.ts";
import type { State } from "./layout.ts";
import type { Source } from "./source.ts";
import type { Watch } from "./watch.ts";

/** `lazyMoves` may be endless. */
const MOST_PULLED = 1024;

type Offered = Pick<ReadonlySet<object>, "has">;

/**
 * What `apply` does to an object that outlasts its move is part of a whole key, and a note on a move
 * that was made for one use is not. A second call of `moves` tells which an object is.
 */
export class Freshness {
  /** For each depth: what that call led to. */
  private readonly offered: (Offered | undefined)[] = [];
  private readonly source: Source;
  private readonly state: State;

  constructor(source: Source, state: State) {
    this.source = source;
    this.state = state;
  }

  /** There is a new state at this depth. */
  forget(depth: number): void {
    if (depth < this.offered.length) this.offered[depth] = undefined;
  }

  /** For the objects of a move that is about to be made. */
  judge(watches: readonly Watch[], depth: number): void {
    const given = this.source.given!;
    for (const watch of watches) {
      if (watch.isImmutable || watch.isGiven) continue;
      if ((this.offered[depth] ??= this.askAgain()).has(watch.object))
        given.lasting.add(watch.object);
    }
  }

  private askAgain(): Offered {
    const { problem, data, given } = this.source;
    const moves: unknown[] = [];
    problem.moves?.(this.state, (move) => void moves.push(move), data);
    for (const move of problem.lazyMoves?.(this.state, data) ?? [])
      if (moves.push(move) === MOST_PULLED) break;
    return reachable(moves, (object) => given!.has(object));
  }
}
