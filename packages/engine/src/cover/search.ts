// Knuth's Algorithm X over bit sets: branch on the open item with the fewest live options.
import type { Limits } from "../contract/options.ts";
import type { CoverMatrix, CoverOption, CoverSettings } from "./contract.ts";
import {
  chooseDense,
  type Dense,
  denseTables,
  denseTrailLength,
  isDense,
  scarcestDense,
  unchooseDense,
} from "./dense.ts";
import { groupOptions } from "./groups.ts";
import { fault, type Numbered, numberMatrix } from "./number.ts";
import { offerCheapestFirst, shareCosts, type Shares } from "./shares.ts";
import {
  chooseSparse,
  scarcestSparse,
  sizesAtStart,
  type Sparse,
  unchooseSparse,
} from "./sparse.ts";
import { type CoverState, fullSet, offerLive } from "./state.ts";

export interface CoverData {
  matrix: Numbered;
  sparse: Sparse;
  dense: Dense | undefined;
  costs: Float64Array;
  /** Of the costs as they are minimised: negated where the objective is to maximise. */
  shares: Shares | undefined;
  answer: ((chosen: CoverOption[]) => unknown) | undefined;
}

export function compile(
  source: CoverMatrix<CoverOption, unknown>,
  objective: CoverSettings["objective"],
  limits?: Limits,
): CoverData {
  const matrix = numberMatrix(source, limits);
  if (matrix.costs && !objective) {
    throw fault(`options have costs, so pass { objective: "minimize" } or "maximize" as well`);
  }
  const groups = groupOptions(matrix);
  limits?.check();
  const costs = matrix.costs ?? new Float64Array(matrix.options.length);
  const minimized = objective === "maximize" ? costs.map((cost) => -cost) : costs;
  return {
    matrix,
    sparse: { members: groups.members, rivals: groups.rivals, primaries: matrix.primaries },
    dense: isDense(matrix) ? denseTables(matrix, groups) : undefined,
    costs,
    shares: objective && shareCosts(matrix, minimized),
    answer: source.answer,
  };
}

export function initial({ matrix, dense }: CoverData): CoverState {
  const { primaryCount, options } = matrix;
  const trailLength = dense ? denseTrailLength(dense, primaryCount) : options.length + primaryCount;
  return {
    live: fullSet(options.length),
    open: fullSet(primaryCount),
    openCount: primaryCount,
    sizes: dense ? new Int32Array(0) : sizesAtStart(matrix),
    trail: new Int32Array(trailLength),
    top: 0,
  };
}

export function moves(state: CoverState, offer: (option: number) => void, data: CoverData): void {
  const item = data.dense ? scarcestDense(state, data.dense) : scarcestSparse(state);
  if (data.shares) offerCheapestFirst(state.live, item, offer, data.shares);
  else offerLive(state.live, item, offer, data.sparse.members);
}

export function apply(state: CoverState, option: number, data: CoverData): void | false {
  if (data.dense) chooseDense(state, option, data.dense);
  else return chooseSparse(state, option, data.sparse);
}

export function undo(state: CoverState, option: number, data: CoverData): void {
  if (data.dense) unchooseDense(state, option, data.dense);
  else unchooseSparse(state, option, data.sparse);
}

export function isGoal(state: CoverState): boolean {
  return state.openCount === 0;
}

export function answer(_: CoverState, taken: number[], data: CoverData): unknown {
  const inOrder = taken.toSorted((left, right) => left - right);
  const chosen = inOrder.map((option) => data.matrix.options[option]);
  return data.answer ? data.answer(chosen) : chosen;
}
