import type { AnyProblem } from "../contract/problem.ts";
import type { State } from "../state/layout.ts";
import type { AnySolution } from "./incumbent.ts";
import { LoneStepper } from "./lone-stepper.ts";
import { modelOf, objectiveOf } from "./model.ts";

/** Walks a problem's tree by the places of its moves, and shows each state as its callbacks see it. */
export class Replay {
  private readonly stepper: LoneStepper;
  /** For each depth: its moves, or as many lazy ones as were needed. */
  private readonly offered: (unknown[] | undefined)[] = [];

  constructor(problem: AnyProblem, input: unknown) {
    this.stepper = new LoneStepper(modelOf(problem, input));
  }

  get depth(): number {
    return this.stepper.depth;
  }

  /** A problem may have an objective for some inputs only. */
  get hasObjective(): boolean {
    return objectiveOf(this.stepper.model.problem) !== undefined;
  }

  /** At a dead end it gives false, and stays where it was. */
  push(index: number): boolean {
    const move = this.move(index);
    this.offered.length = this.depth + 1;
    return this.stepper.push(move);
  }

  pop(): void {
    this.stepper.pop();
  }

  /** Whether the state at which it stands has so many moves. */
  has(index: number): boolean {
    if (this.stepper.isGoal()) return false;
    this.move(index);
    return index < this.offered[this.depth]!.length;
  }

  /** Of the state at which it stands. */
  move(index: number): unknown {
    const { stepper, offered, depth } = this;
    const { problem } = stepper.model;
    let moves = offered[depth];
    if (!moves || index >= moves.length) {
      const { live, data } = stepper;
      moves = offered[depth] = problem.lazyMoves
        ? stepper.look(() => first(problem.lazyMoves!(live.state, data), index + 1))
        : stepper.moves();
    }
    return moves[index];
  }

  /** The state is the live one, so that it is `===` to what `data` and the moves hold. */
  look<Seen>(see: (state: State, moves: unknown[], data: unknown) => Seen): Seen {
    const { path, data } = this.stepper;
    return this.stepper.look((state) => see(state, path.slice(), data));
  }

  /** `undefined` unless it stands at a goal. */
  solution(): AnySolution | undefined {
    return this.stepper.isGoal() ? this.stepper.solution() : undefined;
  }
}

/** Lazy moves may be endless. */
function first(moves: Iterable<unknown>, count: number): unknown[] {
  const taken = [];
  for (const move of moves) if (taken.push(move) === count) break;
  return taken;
}
