import type { State } from "../../state/layout.ts";
import type { Path } from "./path.ts";
import type { Walker } from "./walker.ts";

/** A tally may miss the score by this part, as a route's does that lacks the way home. */
const MOST_MISS = 0.2;

/** A field in which the state keeps its `score` so far. Its changes serve as the costs of moves. */
export class Tally {
  private readonly field: string;
  private readonly factor: number;
  private readonly first: number;

  private constructor(field: string, factor: number, first: number) {
    this.field = field;
    this.factor = factor;
    this.first = first;
  }

  /** The field that ends nearest to a solution's score, or to its negative. The surveys test the guess. */
  static along(path: Path, walker: Walker): Tally | undefined {
    path.seek(0);
    const { state } = walker;
    const firsts = Object.keys(state).map((field) => [field, numberIn(state, field)] as const);
    path.seek(path.length);
    let [tally, least]: [Tally | undefined, number] = [undefined, MOST_MISS * Math.abs(path.total)];
    for (const [field, first] of firsts) {
      const end = numberIn(walker.state, field);
      const miss = Math.abs(Math.abs(end) - Math.abs(path.total));
      if (miss >= least || end === first) continue;
      [tally, least] = [new Tally(field, Math.sign(end * path.total), first), miss];
    }
    return tally;
  }

  /** Signed, and 0 at the root. */
  at(state: State): number {
    return this.factor * (numberIn(state, this.field) - this.first);
  }
}

function numberIn(state: State, field: string): number {
  const value = state[field];
  return Number.isFinite(value) ? (value as number) : 0;
}
