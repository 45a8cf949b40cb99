import { type Cut, type Distance, Gomory, LEAST_FRACTION } from "./gomory.ts";
import type { Linearized } from "./linearize.ts";
import { MOST_EXACT, sizeOf } from "./program.ts";
import { Simplex } from "./simplex.ts";

const [MOST_ROUNDS, CUTS_A_ROUND] = [15, 50];
/** A round ends after so many steps have given no cut. It cannot pause, so it also has a limit in all. */
const [PATIENCE, MOST_STEPS] = [1e6, 5e6];
/** It has stalled once two rounds add no more than this share of what all have. */
const STALLED = 0.02;
/** A cut must pass the simplex's solution by this distance. */
const LEAST_DEPTH = 1e-3;

/** Rounds of cuts at the root. The model's own rows stay, and a cut stays only while it binds. */
export class Cuts {
  steps = 0;
  isDone = false;
  private readonly ownRows: number;
  /** The cost before each round. */
  private readonly costs: number[] = [];

  constructor({ least }: Linearized) {
    this.ownRows = least.length;
  }

  /** After "optimal", under bounds that hold from now on. Undefined if the program stays as it is. */
  round(
    program: Linearized,
    simplex: Simplex,
    lower: Int32Array,
  ): [Linearized, Simplex] | undefined {
    const { costs } = this;
    const rounds = costs.push(simplex.cost) - 1;
    const isStalled =
      rounds >= 2 &&
      costs[rounds] - costs[rounds - 2] <= STALLED * (costs[rounds] - costs[0]) + 1e-3;
    const cuts = isStalled || rounds === MOST_ROUNDS ? [] : this.separate(program, simplex, lower);
    const kept = [...program.least.keys()].filter(
      (row) => row < this.ownRows || simplex.isBinding(row),
    );
    this.isDone = cuts.length === 0;
    if (this.isDone && kept.length === program.least.length) return undefined;
    const next = extended(program, kept, cuts);
    this.steps += 20 * sizeOf(next);
    return [next, new Simplex(next).resume(simplex, kept)];
  }

  private separate(program: Linearized, simplex: Simplex, lower: Int32Array): Cut[] {
    const { values, basis } = simplex;
    const { views, root } = program;
    const distances = Array.from(views, (view, column): Distance => {
      const [min, max] = [lower[view] - root[view], -lower[view + 1] - root[view]];
      const isHigh = 2 * values[column] > min + max;
      return { sign: isHigh ? -1 : 1, base: isHigh ? max : min, span: max - min };
    });
    const fractionAt = (place: number): number => {
      const value = basis.heads[place] < views.length ? values[basis.heads[place]] : 0;
      return Math.abs(value - Math.round(value));
    };
    const places = [...basis.heads.keys()]
      .filter((place) => fractionAt(place) > LEAST_FRACTION)
      .sort((one, other) => fractionAt(other) - fractionAt(one));
    const gomory = new Gomory(program, values, distances);
    const cuts: Cut[] = [];
    let lastCut = 0;
    for (const place of places) {
      const cut = gomory.cut(basis.rows, simplex.inverseRow(place));
      gomory.steps += basis.etas.size + 20 * basis.rows.length;
      if (cut && isUseful(cut, values, program.spans)) {
        cuts.push(cut);
        lastCut = gomory.steps;
      }
      if (gomory.steps > Math.min(lastCut + PATIENCE, MOST_STEPS) || cuts.length === CUTS_A_ROUND)
        break;
    }
    this.steps += gomory.steps + 4 * sizeOf(program);
    return cuts;
  }
}

/** It cuts the values off, and as a row it is exact and has its side within its range. */
function isUseful(cut: Cut, values: Float64Array, spans: Float64Array): boolean {
  let [sum, squares, size] = [0, 0, 0];
  for (const [column, weight] of cut.weights) {
    sum += weight * values[column];
    squares += weight * weight;
    size += Math.abs(weight) * spans[column];
  }
  const isRow = cut.most >= leastSum(cut, spans) && cut.most < size && size <= MOST_EXACT / 2;
  return isRow && sum - cut.most > LEAST_DEPTH * Math.sqrt(squares);
}

function leastSum({ weights }: Cut, spans: Float64Array): number {
  return [...weights].reduce(
    (sum, [column, weight]) => sum + Math.min(0, weight) * spans[column],
    0,
  );
}

function extended(program: Linearized, kept: readonly number[], cuts: readonly Cut[]): Linearized {
  const { rows, least, most, spans } = program;
  const [starts, indexes, values]: number[][] = [[0], [], []];
  for (const row of kept) {
    for (let at = rows.starts[row]; at < rows.starts[row + 1]; at++) {
      indexes.push(rows.indexes[at]);
      values.push(rows.values[at]);
    }
    starts.push(values.length);
  }
  for (const { weights } of cuts) {
    indexes.push(...weights.keys());
    starts.push(values.push(...weights.values()));
  }
  return {
    ...program,
    rows: {
      starts: new Int32Array(starts),
      indexes: new Int32Array(indexes),
      values: new Float64Array(values),
    },
    least: new Float64Array([
      ...kept.map((row) => least[row]),
      ...cuts.map((cut) => leastSum(cut, spans)),
    ]),
    most: new Float64Array([...kept.map((row) => most[row]), ...cuts.map((cut) => cut.most)]),
  };
}
