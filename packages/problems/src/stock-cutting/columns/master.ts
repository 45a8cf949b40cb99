import type { BasisStatus, Highs, Model, SparseMatrixInput } from "highs";
import type { Batch, Job } from "../model/job.ts";
import type { Column, Start, Subproblem } from "./subproblem.ts";

/** Amounts closer than this to a whole number are taken for it. */
export const NEARLY = 1e-6;

/** Iterations between two looks at the signal. A program that needs too many slices has stalled. */
const SLICE = 1000;
const MOST_SLICES = 500;

/** Columns outside the basis that a subproblem hands to its children. */
const KEPT_A_ROW = 8;

let loading: Promise<Highs> | undefined;

/** HiGHS is 3 MB of WebAssembly, so only an order that needs it waits for it. */
export function loadHighs(): Promise<Highs> {
  return (loading ??= import("highs").then((module) => module.default()));
}

/** In the job's costs. */
export interface MasterSolution {
  /** The columns in use, with fractions for counts. */
  batches(): Batch[];
  /** How many pieces come from no bar, at the penalty. */
  missing: number;
  /** By item. */
  prices: number[];
  /** By stock: a column pays its way if its items are worth more than this. */
  hurdles: number[];
}

/**
 * The linear program that covers the demands with the columns at hand. Each item also has a column
 * that makes it from nothing at a penalty, so that there is always a solution.
 */
export class Master {
  /** Grows with the time spent in the solver, but is the same in every run. */
  work = 0;
  readonly #highs: Highs;
  readonly #model: Model;
  readonly #job: Job;
  /** Costs are divided by this, since the solver's tolerances are absolute. */
  readonly #unit: number;
  #columns: Column[] = [];
  #items: number[] = [];
  #itemRows: number[] = [];
  #stockRows: number[] = [];
  #rowCount = 0;
  #slices = 0;
  #known = new Set<string>();
  #reducedCosts: Float64Array = new Float64Array();

  constructor(highs: Highs, job: Job) {
    this.#highs = highs;
    this.#job = job;
    this.#unit = Math.max(1, ...job.stocks.map(({ cost }) => cost));
    this.#model = highs.createModel();
    this.#model.options.set({
      output_flag: false,
      presolve: "off",
      solver: "simplex",
      // The primal method, since new columns leave the last solution feasible.
      simplex_strategy: 4,
      simplex_scale_strategy: 0,
      dual_feasibility_tolerance: 1e-9,
      simplex_iteration_limit: SLICE,
    });
  }

  load({ demands, least, most, start }: Subproblem): void {
    const items = (this.#items = demands.flatMap((demand, item) => (demand > 0 ? item : [])));
    const rowLower = items.map((item) => demands[item]);
    const rowUpper = items.map(() => Infinity);
    this.#itemRows = demands.map(() => -1);
    items.forEach((item, row) => (this.#itemRows[item] = row));
    this.#stockRows = least.map((bars, stock) => {
      if (bars === 0 && most[stock] === Infinity) return -1;
      rowLower.push(bars);
      return rowUpper.push(most[stock]) - 1;
    });
    this.#rowCount = rowLower.length;

    const rows = Int32Array.from(items.keys());
    this.#model.passModel({
      numCols: items.length,
      numRows: this.#rowCount,
      colCost: new Float64Array(items.length).fill(2),
      colLower: new Float64Array(items.length),
      colUpper: new Float64Array(items.length).fill(Infinity),
      rowLower,
      rowUpper,
      matrix: this.#matrix([...rows, items.length], rows, new Float64Array(items.length).fill(1)),
    });
    this.#columns = [];
    this.#known.clear();
    this.#slices = 0;
    const basic = this.add(start.basic);
    this.add(start.others);
    this.add(least.flatMap((bars, stock) => (bars > 0 ? { stock, items: [] } : [])));
    if (basic > 0) this.#setBasis(basic, start.loose);
  }

  /** Adds those that are new, and tells how many they are. */
  add(columns: readonly Column[]): number {
    const [starts, indices, values, costs]: number[][] = [[0], [], [], []];
    for (const column of columns) {
      const { stock, items } = column;
      const key = `${stock} ${items.join()}`;
      if (this.#known.has(key)) continue;
      this.#known.add(key);
      this.#columns.push(column);
      items.forEach((item, at) => {
        if (item === items[at - 1]) values[values.length - 1]++;
        else values[indices.push(this.#itemRows[item]) - 1] = 1;
      });
      if (this.#stockRows[stock] >= 0) values[indices.push(this.#stockRows[stock]) - 1] = 1;
      starts.push(indices.length);
      costs.push(this.#job.stocks[stock].cost / this.#unit);
    }
    if (costs.length === 0) return 0;
    this.#model.addCols({
      cost: Float64Array.from(costs),
      lower: new Float64Array(costs.length),
      upper: new Float64Array(costs.length).fill(Infinity),
      matrix: this.#matrix(starts, indices, values),
    });
    return costs.length;
  }

  /** In multiples of the dearest bar. */
  setPenalty(penalty: number): void {
    const costs = this.#items.map(() => penalty);
    this.#model.changeColsCost({ kind: "range", from: 0, to: costs.length - 1 }, costs);
  }

  /** An unfinished solution is taken up again by the next call. */
  solve(ms: number): MasterSolution | "unfinished" | "failed" {
    const model = this.#model;
    model.zeroAllClocks();
    model.options.set("time_limit", Math.min(Math.max(ms, 1) / 1000, 1e9));
    const status = this.#run();
    this.work += 20 + Number(model.info.get("simplex_iteration_count"));
    const { optimal, timeLimit, iterationLimit } = this.#highs.constants.modelStatus;
    if (status === timeLimit || status === iterationLimit)
      return this.#slices++ < MOST_SLICES ? "unfinished" : "failed";
    if (status !== optimal) return "failed";
    this.#slices = 0;

    const { colValue, colDual, rowDual } = model.getSolution();
    const dual = (row: number): number => (row < 0 ? 0 : rowDual[row] * this.#unit);
    const amounts = colValue.subarray(this.#items.length);
    this.#reducedCosts = colDual.subarray(this.#items.length);
    return {
      batches: () =>
        this.#columns.flatMap((column, index) =>
          amounts[index] > NEARLY ? { ...column, count: amounts[index] } : [],
        ),
      missing: colValue.subarray(0, this.#items.length).reduce((a, b) => a + b, 0),
      prices: this.#itemRows.map((row) => Math.max(0, dual(row))),
      hurdles: this.#stockRows.map((row, stock) => this.#job.stocks[stock].cost - dual(row)),
    };
  }

  /** The last solution's basis, and the columns that came closest to it. */
  start(): Start {
    const { colStatus, rowStatus } = this.#model.getBasis();
    const { basic } = this.#highs.constants.basisStatus;
    const isBasic = (index: number): boolean => colStatus[this.#items.length + index] === basic;
    const reduced = this.#reducedCosts;
    const others = [...reduced.keys()]
      .filter((index) => !isBasic(index))
      .sort((a, b) => reduced[a] - reduced[b])
      .slice(0, 100 + KEPT_A_ROW * this.#rowCount);
    return {
      basic: this.#columns.filter((_, index) => isBasic(index)),
      others: others.map((index) => this.#columns[index]),
      loose: new Set(this.#items.filter((_, row) => rowStatus[row] === basic)),
    };
  }

  dispose(): void {
    this.#model.dispose();
  }

  /** A basis can be too ill-conditioned to go on from, so a failure is tried once more from none. */
  #run(): number {
    const { optimal, timeLimit, iterationLimit } = this.#highs.constants.modelStatus;
    this.#model.raw.run();
    const status = this.#model.getModelStatus();
    if (status === optimal || status === timeLimit || status === iterationLimit) return status;
    this.#model.clearSolver();
    this.#model.raw.run();
    return this.#model.getModelStatus();
  }

  /** A basis from another subproblem has too many or too few members, which HiGHS mends. */
  #setBasis(basicColumns: number, loose: ReadonlySet<number>): void {
    const { basic, lower } = this.#highs.constants.basisStatus;
    const first = this.#items.length;
    const colStatus = new Int32Array(first + this.#columns.length).fill(lower);
    const rowStatus = Array.from({ length: this.#rowCount }, (_, row): BasisStatus =>
      loose.has(this.#items[row]) ? basic : lower,
    );
    this.#model.setBasis({
      colStatus: colStatus.fill(basic, first, first + basicColumns),
      rowStatus,
    });
  }

  #matrix(starts: ArrayLike<number>, indices: ArrayLike<number>, values: ArrayLike<number>) {
    return {
      format: "csc",
      numRows: this.#rowCount,
      numCols: starts.length - 1,
      starts: Int32Array.from(starts),
      indices: Int32Array.from(indices),
      values: Float64Array.from(values),
    } satisfies SparseMatrixInput;
  }
}
