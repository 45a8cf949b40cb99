// The digests made here are stored in checkpoints: a change to any of this needs a new format version.
import { type AnyProblem, type Cursor, cursor } from "backtrail";
import { canonical, digest } from "./digest.ts";

const DIVES = 8;
const MOST_DEPTH = 64;
const MOST_MOVES = 32;
/** Each lazy move may take a search of its own. */
const MOST_LAZY_MOVES = 4;
const MOVE_DEPTH = 2;

/** Tells one problem's tree from another's by walking it, whatever the text of its code. */
export class Probe {
  private readonly at: Cursor<unknown, unknown, unknown>;
  private readonly isLazy: boolean;
  private mostPulled = MOST_LAZY_MOVES;
  /** Where the moves are described as `moves` sees them: the last ones that it offered. */
  private inPlay: string | undefined;
  private readonly model: AnyProblem;
  private readonly input: unknown;

  constructor(model: AnyProblem, input: unknown, isInPlay = false) {
    this.model = model;
    this.input = input;
    this.isLazy = model.lazyMoves !== undefined;
    const moves: AnyProblem["moves"] = (state, offer, data) => {
      const offered = [...firstOf(model.lazyMoves?.(state, data) ?? [], this.mostPulled)];
      model.moves?.(state, (move) => void offered.push(move), data);
      if (isInPlay) this.inPlay = describe(offered.slice(0, this.mostPulled));
      for (const move of offered) offer(move);
    };
    const curbed = { ...model, moves, lazyMoves: undefined };
    this.at = cursor(this.isLazy || isInPlay ? curbed : model, input);
  }

  /**
   * Whether a stored digest is this problem's. A move that is a changed object of the input reads as
   * the caller gave it, but release a346568 may have stored it as it was in play.
   */
  wasBehaviour(stored: string): boolean {
    return stored === new Probe(this.model, this.input, true).behaviour();
  }

  /** A digest of the moves, costs and goals along a few fixed paths from the root. */
  behaviour(): string {
    const { at } = this;
    const seen: unknown[] = [];
    let random = 1;
    for (let dive = 0; dive < DIVES; dive++) {
      for (let hasMoved = true; hasMoved && at.depth < MOST_DEPTH;) {
        const moves = this.moves(this.isLazy ? MOST_LAZY_MOVES : MOST_MOVES);
        seen.push(at.isGoal(), at.cost, this.inPlay ?? describe(moves));
        random = (random * 48_271) % 2_147_483_647;
        const first = dive === 0 ? 0 : random;
        hasMoved = moves.some((_, tried) => at.push(moves[(first + tried) % moves.length]));
      }
      seen.push(at.depth);
      this.rewind();
    }
    return digest(canonical(seen));
  }

  /** A digest of the moves that these paths of indexes stand for. */
  along(paths: readonly (readonly number[])[]): string {
    const described = paths.map((path) => {
      const taken: unknown[] = [];
      for (const index of path) {
        const moves = this.moves(index + 1);
        if (index >= moves.length) break;
        taken.push(moves[index]);
        if (taken.length === path.length || !this.at.push(moves[index])) break;
      }
      this.rewind();
      return describe(taken);
    });
    return digest(canonical(described));
  }

  private moves(most: number): unknown[] {
    this.mostPulled = most;
    this.inPlay = undefined;
    return this.at.moves().slice(0, most);
  }

  private rewind(): void {
    while (this.at.depth > 0) this.at.pop();
  }
}

function describe(moves: unknown[]): string {
  return canonical(moves, 1 + MOVE_DEPTH);
}

function* firstOf(moves: Iterable<unknown>, most: number): Generator<unknown> {
  for (const move of moves) {
    yield move;
    if (--most === 0) return;
  }
}
