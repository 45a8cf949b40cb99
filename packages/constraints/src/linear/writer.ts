import { Bounds, type Literal, not, type Operand, TRUE } from "../core/literal.ts";
import { type Rows, type Summand, summand, weighed } from "../core/rows.ts";
import { techniques } from "../core/techniques.ts";
import { MOST_EXACT } from "./program.ts";
import { type Clique, Rivals } from "./rivals.ts";
import { type Form, Table } from "./table.ts";

/** Writes facts about views as rows over columns. A column is a variable less its least value. */
export class Writer extends Bounds implements Rows {
  /** The rows hold wherever these bounds do. */
  readonly lower: Int32Array;
  readonly table = new Table();
  readonly rivals = new Rivals();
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
    const form = this.excused([not(guard)], terms, most);
    if (form) this.table.add(this.isTrue(guard) ? this.strengthened(form) : form, false);
  }

  /** It is left out if two of the literals are bounds within ranges. `offViews` switch labelled rules off. */
  clause(all: readonly Literal[], offViews: ReadonlySet<number>): void {
    if (all.some((literal) => this.isTrue(literal))) return;
    const literals = all.filter((literal) => !this.isFalse(literal));
    const wide = literals.find((literal) => !this.isLinear(literal));
    if (wide) {
      const others = literals.filter((literal) => literal !== wide);
      return this.unless(others, [summand(wide.view, -1)], -wide.bound);
    }
    const excuse = literals.find(({ view }) => offViews.has(view));
    const pair = literals.filter((literal) => literal !== excuse);
    const isKept = pair.length === 2 && this.rivals.add(pair[0].view ^ 1, pair[1].view ^ 1, excuse);
    if (!isKept || excuse || !techniques.cliques) this.unless(literals, [], -1);
  }

  clique({ views, excuses, steps }: Clique): void {
    if (!techniques.cliques) return;
    this.steps += 2 * steps;
    this.unless(excuses, weighed(views.map((view) => this.raised(view))), 1);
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

  private unless(excuses: readonly Literal[], terms: readonly Summand[], most: number): void {
    const form = this.excused(excuses, terms, most);
    if (form) this.table.add(form, false);
  }

  /** `Σ terms - most`, less as much for each true excuse as brings it down to 0. Undefined if that says nothing. */
  private excused(
    excuses: readonly Literal[],
    terms: readonly Summand[],
    most: number,
  ): Form | undefined {
    if (excuses.some((excuse) => this.isTrue(excuse) || !this.isLinear(excuse))) return undefined;
    let excess = -most;
    let size = 0;
    for (const { item, weight } of terms) {
      const operand = this.operandOf(item);
      if (!operand) return undefined;
      excess += weight * (weight > 0 ? this.max(operand) : this.min(operand));
      size += Math.abs(weight) * Math.max(-this.min(operand), this.max(operand));
    }
    if (excess <= 0 || size + Math.abs(most) > MOST_EXACT) return undefined;
    for (const excuse of excuses) this.add(excuse, -excess);
    return this.formOf(terms, -most);
  }

  /**
   * A capacity that only an open site has is stated in two ways: by the sum, or by a rule for each
   * use. Each is weak alone, so it adds the other.
   */
  private strengthened(form: Form): Form {
    const { columns, weights, size } = form;
    const { spans } = this.table;
    if (size > MOST_EXACT || columns.length < 3 || columns.some((column) => spans[column] > 1))
      return form;
    const views = columns.map((column, at) => 2 * this.variables[column] + +(weights[at] < 0));
    const slack = weights.reduce((rest, weight) => rest - Math.min(0, weight), -form.constant);
    const filling = views.filter((_, at) => Math.abs(weights[at]) >= slack);
    if (filling.length === 1 && techniques.implications) {
      for (const view of views)
        if (view !== filling[0])
          this.unless([], weighed([this.raised(view), this.raised(filling[0])]), 1);
    }
    const rival = techniques.lifting ? this.rivals.common(views) : undefined;
    if (rival === undefined) return form;
    this.addForm(form, 1);
    return this.formOf([summand(this.raised(rival), slack)], 0);
  }

  /** Of a boolean's view. */
  private raised(view: number): Literal {
    return { view, bound: this.lower[view] + 1 };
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
