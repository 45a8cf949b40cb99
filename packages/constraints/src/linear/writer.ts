import { Bounds, type Literal, not, type Operand, TRUE } from "../core/literal.ts";
import { type Rows, type Summand, summand } from "../core/rows.ts";
import { MOST_EXACT } from "./program.ts";
import { type Form, Table } from "./table.ts";

/** Writes facts about views as rows over columns. A column is a variable less its least value. */
export class Writer extends Bounds implements Rows {
  /** The rows hold wherever these bounds do. */
  readonly lower: Int32Array;
  readonly table = new Table();
  /** By column. */
  readonly variables: number[] = [];
  steps = 0;
  /** By variable: its column or -1, and the sum that stands for it. */
  private readonly columnOf: Int32Array;
  private readonly forms = new Map<number, Form>();
  /** The sum that is being made: weights by column, and the columns that may have one. */
  private readonly weights: Float64Array;
  private readonly touched: number[] = [];
  private constant = 0;
  private size = 0;

  constructor(lower: Int32Array) {
    super();
    this.lower = lower;
    this.columnOf = new Int32Array(lower.length / 2).fill(-1);
    this.weights = new Float64Array(lower.length / 2);
  }

  atMost(terms: readonly Summand[], most: number, guard = TRUE): void {
    this.unless([not(guard)], terms, most);
  }

  /** It is left out if two of the literals are bounds within ranges. */
  clause(literals: readonly Literal[]): void {
    const wide = literals.find((literal) => !this.isLinear(literal));
    if (!wide) return this.unless(literals, [], -1);
    const others = literals.filter((literal) => literal !== wide);
    this.unless(others, [summand(wide.view, -1)], -wide.bound);
  }

  define(subject: Operand | Literal, terms: readonly Summand[], constant = 0): void {
    const own = this.operandOf(subject);
    const form = this.formOf(terms, constant);
    if (!own || form.size > MOST_EXACT) return;
    const variable = own.view >> 1;
    if (this.columnOf[variable] >= 0 || this.forms.has(variable) || this.isFixed(own)) {
      this.addForm(form, 1);
      return this.table.add(this.formOf([summand(own, -1)], 0), true);
    }
    const sign = own.view & 1 ? -1 : 1;
    this.addForm(form, sign);
    this.forms.set(variable, this.formOf([], -sign * own.offset));
  }

  /** Closes the sum that is being made, with these added. */
  formOf(terms: readonly Summand[], constant: number): Form {
    const { weights, touched } = this;
    for (const { item, weight } of terms) this.add(item, weight);
    this.addNumber(constant);
    const [columns, own]: number[][] = [[], []];
    for (const column of touched.sort((one, other) => one - other)) {
      if (weights[column] === 0) continue;
      columns.push(column);
      own.push(weights[column]);
      weights[column] = 0;
    }
    const form = { columns, weights: own, constant: this.constant, size: this.size };
    this.steps += 32 + 8 * (terms.length + touched.length);
    touched.length = this.constant = this.size = 0;
    return form;
  }

  /** Of the terms for which sums stand: those sums, less the terms as columns of their own. It is always 0. */
  tie(terms: readonly Summand[]): Form {
    for (const { item, weight } of terms) {
      const form = this.forms.get(item.view >> 1);
      const signed = item.view & 1 ? -weight : weight;
      if (!form) continue;
      this.addForm(form, signed);
      this.addVariable(item.view >> 1, -signed);
    }
    return this.formOf([], 0);
  }

  /** `Σ terms ≤ most`, with as much added for each true excuse as the sum could need. */
  private unless(excuses: readonly Literal[], terms: readonly Summand[], most: number): void {
    if (excuses.some((excuse) => this.isTrue(excuse) || !this.isLinear(excuse))) return;
    let excess = -most;
    let size = 0;
    for (const { item, weight } of terms) {
      const operand = this.operandOf(item);
      if (!operand) return;
      excess += weight * (weight > 0 ? this.max(operand) : this.min(operand));
      size += Math.abs(weight) * Math.max(-this.min(operand), this.max(operand));
    }
    if (excess <= 0 || size + Math.abs(most) > MOST_EXACT) return;
    for (const excuse of excuses) this.add(excuse, -excess);
    this.table.add(this.formOf(terms, -most), false);
  }

  private isLinear(literal: Literal): boolean {
    const { lower } = this;
    const isBoolean = lower[literal.view] + lower[literal.view ^ 1] === -1;
    return isBoolean || this.isTrue(literal) || this.isFalse(literal);
  }

  /** A literal counts as 1 or 0. Undefined for a bound within a range, which is not linear. */
  private operandOf(item: Operand | Literal): Operand | undefined {
    if ("offset" in item) return item;
    if (this.isTrue(item) || this.isFalse(item)) return { view: 0, offset: +this.isTrue(item) };
    return this.isLinear(item) ? { view: item.view, offset: 1 - item.bound } : undefined;
  }

  private add(item: Operand | Literal, weight: number): void {
    const operand = this.operandOf(item);
    if (!operand) return void (this.size = Infinity);
    const { view, offset } = operand;
    const signed = view & 1 ? -weight : weight;
    const form = this.forms.get(view >> 1);
    this.addNumber(weight * offset);
    if (form) this.addForm(form, signed);
    else if (this.isFixed(operand)) this.addNumber(weight * this.lower[view]);
    else this.addVariable(view >> 1, signed);
  }

  private addVariable(variable: number, weight: number): void {
    const { lower, columnOf } = this;
    if (columnOf[variable] < 0) {
      columnOf[variable] = this.variables.push(variable) - 1;
      this.table.spans.push(-lower[2 * variable] - lower[2 * variable + 1]);
    }
    this.addColumn(columnOf[variable], weight);
    this.addNumber(weight * lower[2 * variable]);
  }

  private addForm({ columns, weights, constant, size }: Form, multiple: number): void {
    for (let at = 0; at < columns.length; at++) this.addColumn(columns[at], multiple * weights[at]);
    this.addNumber(multiple * constant);
    if (size > MOST_EXACT) this.size = Infinity;
  }

  private addColumn(column: number, weight: number): void {
    if (this.weights[column] === 0) this.touched.push(column);
    this.weights[column] += weight;
    this.size += Math.abs(weight) * this.table.spans[column];
  }

  private addNumber(value: number): void {
    this.constant += value;
    this.size += Math.abs(value);
  }
}
