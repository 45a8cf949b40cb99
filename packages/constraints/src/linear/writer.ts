import { Ints } from "../core/ints.ts";
import { Bounds, type Literal, not, type Operand, TRUE } from "../core/literal.ts";
import type { Rows, Summand } from "../core/rows.ts";
import { MOST_EXACT, type Program } from "./program.ts";

/** `Σ weight × column + constant`. */
export interface Form {
  readonly columns: readonly number[];
  readonly weights: readonly number[];
  readonly constant: number;
  /** No number that went into it was larger. Infinity if it is not linear. */
  readonly size: number;
}

/** Writes facts about views as rows over columns. A column is a variable less its least value. */
export class Writer extends Bounds implements Rows {
  /** By column. */
  readonly variables: number[] = [];
  steps = 0;
  readonly lower: Int32Array;
  /** By variable: its column or -1, and the sum that stands for it. */
  private readonly columnOf: Int32Array;
  private readonly forms = new Map<number, Form>();
  private readonly spans: number[] = [];
  /** The sum that is being made: weights by column, and the columns that may have one. */
  private readonly weights: Float64Array;
  private readonly touched = new Ints();
  private constant = 0;
  private size = 0;
  private readonly starts = [0];
  private readonly indexes: number[] = [];
  private readonly values: number[] = [];
  private readonly least: number[] = [];
  private readonly most: number[] = [];
  private readonly byHash = new Map<number, number>();

  /** The rows hold wherever these bounds do. */
  constructor(root: Int32Array) {
    super();
    this.lower = root;
    this.columnOf = new Int32Array(root.length / 2).fill(-1);
    this.weights = new Float64Array(root.length / 2);
  }

  /** How many numbers the rows hold. */
  get entries(): number {
    return this.values.length;
  }

  atMost(terms: readonly Summand[], most: number, guard = TRUE): void {
    this.unless([not(guard)], terms, most);
  }

  /** At most one of the literals may be a bound within a range. */
  clause(literals: readonly Literal[]): void {
    const wide = literals.find((literal) => !this.isLinear(literal));
    if (!wide) return this.unless(literals, [], -1);
    const others = literals.filter((literal) => literal !== wide);
    this.unless(others, [{ view: wide.view, weight: -1 }], -wide.bound);
  }

  define(subject: Operand | Literal, terms: readonly Summand[], constant = 0): void {
    const own = { ...subject, weight: -1 };
    const variable = subject.view >> 1;
    const isNamed = (): boolean => this.columnOf[variable] >= 0 || this.forms.has(variable);
    // With the variable added back, the subject leaves only its sign and its offset.
    const sign = subject.view & 1 ? -1 : 1;
    const form = this.formOf(terms, constant);
    if (form.size > MOST_EXACT || !this.isLinear(own)) return;
    if (isNamed() || this.isKnown(own)) {
      this.addForm(form, 1);
      return this.write(this.formOf([own], 0), true);
    }
    const offset = "offset" in subject ? subject.offset : 1 - subject.bound;
    this.addForm(form, sign);
    this.forms.set(variable, this.formOf([], -sign * offset));
  }

  formOf(terms: readonly Summand[], constant: number): Form {
    const { weights, touched } = this;
    for (const term of terms) this.add(term);
    this.addNumber(constant);
    const form = {
      columns: [] as number[],
      weights: [] as number[],
      constant: this.constant,
      size: this.size,
    };
    for (const column of touched.items.subarray(0, touched.size).sort()) {
      if (weights[column] === 0) continue;
      form.columns.push(column);
      form.weights.push(weights[column]);
      weights[column] = 0;
    }
    this.steps += 16 + 8 * (terms.length + touched.size);
    touched.size = this.constant = this.size = 0;
    return form;
  }

  /** The terms, less the same again with each variable as a column of its own. */
  tie(terms: readonly Summand[]): Form {
    for (const { view, weight } of terms.filter((term) => this.forms.has(term.view >> 1))) {
      const signed = view & 1 ? -weight : weight;
      this.addForm(this.forms.get(view >> 1)!, signed);
      this.addColumn(this.column(view >> 1), -signed);
      this.addNumber(-signed * this.lower[view & ~1]);
    }
    return this.formOf([], 0);
  }

  private column(variable: number): number {
    if (this.columnOf[variable] < 0) {
      this.columnOf[variable] = this.variables.push(variable) - 1;
      this.spans.push(-this.lower[2 * variable] - this.lower[2 * variable + 1]);
    }
    return this.columnOf[variable];
  }

  program(objective: Form | undefined): Program {
    const costs = new Float64Array(this.spans.length);
    objective?.columns.forEach((column, at) => (costs[column] = objective.weights[at]));
    return {
      spans: Float64Array.from(this.spans),
      costs,
      rows: {
        starts: Int32Array.from(this.starts),
        indexes: Int32Array.from(this.indexes),
        values: Float64Array.from(this.values),
      },
      least: Float64Array.from(this.least),
      most: Float64Array.from(this.most),
    };
  }

  /** `Σ terms ≤ most`, with as much added for each true excuse as the sum could need. */
  private unless(excuses: readonly Literal[], terms: readonly Summand[], most: number): void {
    const { lower: root } = this;
    if (excuses.some(({ view, bound }) => root[view] >= bound)) return;
    if (!excuses.every((excuse) => this.isLinear(excuse))) return;
    let excess = -most;
    for (const { view, offset = 0, bound, weight } of terms) {
      const [min, max] =
        bound === undefined ? [root[view] + offset, offset - root[view ^ 1]] : [0, 1];
      excess += weight * (weight > 0 ? max : min);
      this.size += Math.abs(weight) * Math.max(-min, max);
    }
    if (excess > 0) for (const excuse of excuses) this.add({ ...excuse, weight: -excess });
    this.write(this.formOf(excess > 0 ? terms : [], excess > 0 ? -most : 0), false);
  }

  private isKnown({ view, bound }: Summand): boolean {
    const { lower: root } = this;
    if (bound === undefined) return root[view] + root[view ^ 1] === 0;
    return root[view] >= bound || root[view ^ 1] + bound > 0;
  }

  private isLinear(term: Summand | Literal): boolean {
    const { lower: root } = this;
    const { view, bound } = term;
    return (
      bound === undefined ||
      root[view] + root[view ^ 1] >= -1 ||
      root[view] >= bound ||
      root[view ^ 1] + bound > 0
    );
  }

  private add(term: Summand): void {
    const { lower: root } = this;
    const { view, bound, weight } = term;
    if (!this.isLinear(term)) return void (this.size = Infinity);
    if (bound !== undefined && this.isKnown(term))
      return this.addNumber(root[view] >= bound ? weight : 0);
    this.addNumber(weight * (bound === undefined ? (term.offset ?? 0) : 1 - bound));
    const signed = view & 1 ? -weight : weight;
    const form = this.forms.get(view >> 1);
    if (form) return this.addForm(form, signed);
    this.addNumber(signed * root[view & ~1]);
    if (!this.isKnown(term)) this.addColumn(this.column(view >> 1), signed);
  }

  private addForm({ columns, weights, constant, size }: Form, multiple: number): void {
    for (let at = 0; at < columns.length; at++) this.addColumn(columns[at], multiple * weights[at]);
    this.addNumber(multiple * constant);
    if (size > MOST_EXACT) this.size = Infinity;
  }

  private addColumn(column: number, weight: number): void {
    if (this.weights[column] === 0) this.touched.push(column);
    this.weights[column] += weight;
    this.size += Math.abs(weight) * this.spans[column];
  }

  private addNumber(value: number): void {
    this.constant += value;
    this.size += Math.abs(value);
  }

  /** `form ≤ 0`, or `form = 0`, in lowest terms. It joins an earlier row that has the same sum. */
  private write({ columns, weights, constant, size }: Form, isEqual: boolean): void {
    if (size > MOST_EXACT || columns.length === 0) return;
    const factor =
      Math.sign(weights[0]) * weights.reduce((one, other) => greatestDivisor(one, other), 0);
    const values = weights.map((weight) => weight / factor);
    let [min, max, hash] = [0, 0, 0];
    for (let at = 0; at < columns.length; at++) {
      if (values[at] < 0) min += values[at] * this.spans[columns[at]];
      else max += values[at] * this.spans[columns[at]];
      hash =
        (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) +
          Math.imul(columns[at], 0x9e3779b1) +
          values[at]) |
        0;
    }
    const least = isEqual || factor < 0 ? Math.max(min, Math.ceil(-constant / factor)) : min;
    const most = isEqual || factor > 0 ? Math.min(max, Math.floor(-constant / factor)) : max;
    if (least === min && most === max) return;
    let row = this.byHash.get(hash >> 2);
    if (row === undefined || !this.isRow(row, columns, values)) {
      this.byHash.set(hash >> 2, (row = this.least.length));
      for (let at = 0; at < columns.length; at++) {
        this.indexes.push(columns[at]);
        this.values.push(values[at]);
      }
      this.starts.push(this.entries);
      this.least.push(min);
      this.most.push(max);
    }
    // Sides that cross are left for the search to refute.
    const [low, high] = [Math.max(this.least[row], least), Math.min(this.most[row], most)];
    if (low <= high) [this.least[row], this.most[row]] = [low, high];
  }

  private isRow(row: number, columns: readonly number[], values: readonly number[]): boolean {
    const start = this.starts[row];
    return (
      this.starts[row + 1] - start === columns.length &&
      columns.every(
        (column, at) =>
          this.indexes[start + at] === column && this.values[start + at] === values[at],
      )
    );
  }
}

function greatestDivisor(one: number, other: number): number {
  while (other !== 0) [one, other] = [other, one % other];
  return Math.abs(one);
}
