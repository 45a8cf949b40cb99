import type { Limits } from "backtrail";
import { Ints } from "./ints.ts";
import {
  atLeast,
  atMost,
  Bounds,
  constant,
  FALSE,
  type Literal,
  MOST_VALUE,
  not,
  type Operand,
  TRUE,
} from "./literal.ts";
import type { Propagator } from "./propagator.ts";
import type { Rows } from "./rows.ts";
import { lastAtMost } from "./sorted.ts";

/** Past so many numbers in clauses, rules take their compact forms, which propagate less. */
const ROOMY_CLAUSES = 6_000_000;
/** The numbers in the clauses of a value's literal, and how many fewer for the least or the greatest. */
const [VALUE_NUMBERS, FEWER_AT_END] = [17, 7];
const VIEW_BYTES = 64;
const PROPAGATOR_BYTES = 256;

/** `Σ weight × view = total`. */
export interface Equation {
  readonly terms: readonly { readonly view: number; readonly weight: number }[];
  readonly total: number;
}

/** The tasks that run at any one time demand no more than the capacity. */
export interface Resource {
  readonly tasks: readonly Readonly<Record<"start" | "duration" | "end" | "demand", Operand>>[];
  readonly capacity: Operand;
}

/** A model as the solver sees it: variables, clauses and propagators. Searches only read it. */
export class Network extends Bounds {
  readonly lower: number[];
  /** For each clause: how many literals, then the literals as pairs. */
  readonly clauses = new Ints();
  readonly propagators: Propagator[] = [];
  /** Those that always hold. The clauses and propagators enforce them. */
  readonly equations: Equation[] = [];
  /** Operands that always differ, and have literals for the values that they share. */
  readonly distinct: (readonly Operand[])[] = [];
  /** Those that always hold. */
  readonly resources: Resource[] = [];
  /** They write the linear facts that no propagator does, and that the clauses say only weakly. */
  readonly relaxations: ((rows: Rows) => void)[] = [];
  isInfeasible = false;
  limits: Limits | undefined;
  tableBytes = 0;
  private steps = 0;
  /** By view: where it was last written in `clauses`. */
  private readonly placeOfView: number[];
  /** By variable: the literals that say "it has this value", made only as they are asked for. */
  readonly equalities = new Map<number, Map<number, Literal>>();
  /** By variable: its values in order, where they are not a whole range. */
  private readonly listed = new Map<number, number[]>();
  /** By variable whose literals were spared: what is to be done once the model is built. Undefined from then on. */
  private spared: Map<number, () => void> | undefined = new Map();
  private sparedNumbers = 0;
  private readonly indicators = new Map<string, Operand>();

  constructor(lower: Iterable<number> = [0, 0]) {
    super();
    this.lower = [...lower];
    this.placeOfView = this.lower.map(() => 0);
  }

  get isRoomy(): boolean {
    return this.clauses.size + this.sparedNumbers < ROOMY_CLAUSES;
  }

  /** An estimate of the memory that it takes. */
  get bytes(): number {
    const { lower, clauses, propagators, tableBytes } = this;
    return (
      VIEW_BYTES * lower.length +
      clauses.items.byteLength +
      PROPAGATOR_BYTES * propagators.length +
      tableBytes
    );
  }

  /** Lets a limit end the building. */
  tick(steps = 1): void {
    if ((this.steps += steps) < 1024) return;
    this.steps = 0;
    this.limits?.check(this.bytes);
  }

  /** Before a call of the user's function, which may be slow. */
  tickCall(): void {
    this.tick(128);
  }

  /** It may span at most twice `MOST_VALUE`. */
  variable(min: number, max: number): Operand {
    if (min > max) this.isInfeasible = true;
    if (min >= max) return constant(min);
    this.placeOfView.push(0, 0);
    const offset = min < -MOST_VALUE || max > MOST_VALUE ? min + MOST_VALUE : 0;
    return { view: this.lower.push((min - offset) | 0, (offset - max) | 0) - 2, offset };
  }

  boolean(): Literal {
    return atLeast(this.variable(0, 1), 1);
  }

  /** Requires one of these values, which are in order. */
  restrict(operand: Operand, values: readonly number[], guard = TRUE): void {
    if (values.length === 0) return this.clause([not(guard)]);
    this.clause([not(guard), atLeast(operand, values[0])]);
    this.clause([not(guard), atMost(operand, values.at(-1)!)]);
    let hasGaps = false;
    for (let index = 1; index < values.length; index++) {
      if (values[index] === values[index - 1] + 1) continue;
      hasGaps = true;
      this.clause([
        not(guard),
        atMost(operand, values[index - 1]),
        atLeast(operand, values[index]),
      ]);
    }
    if (!hasGaps || !this.isTrue(guard) || this.isFixed(operand)) return;
    const own = values.filter((value) => this.has(operand, value)).map((v) => ownValue(operand, v));
    this.listed.set(operand.view >> 1, operand.view & 1 ? own.reverse() : own);
  }

  /** False only if it is known that the operand cannot take this value. */
  has(operand: Operand, value: number): boolean {
    if (value < this.min(operand) || value > this.max(operand)) return false;
    const listed = this.listed.get(operand.view >> 1);
    const own = ownValue(operand, value);
    if (listed && listed[lastAtMost(listed, own)] !== own) return false;
    const literal = this.knownEquals(operand, value);
    return !literal || !this.isFalse(literal);
  }

  /** No fewer than it has values. */
  size(operand: Operand): number {
    const span = this.max(operand) - this.min(operand) + 1;
    return Math.min(span, this.listed.get(operand.view >> 1)?.length ?? span);
  }

  /** In order. Look at `size` first. */
  values(operand: Operand): number[] {
    const { view, offset } = operand;
    const [least, most] = [this.lower[view & ~1], -this.lower[view | 1]];
    const listed = this.listed.get(view >> 1);
    const literals = this.equalities.get(view >> 1);
    const values: number[] = [];
    for (let at = 0, count = listed?.length ?? most - least + 1; at < count; at++) {
      const own = listed ? listed[at] : least + at;
      const literal = literals?.get(own);
      if (own < least || own > most || (literal && this.isFalse(literal))) continue;
      values.push(view & 1 ? offset - own : offset + own);
    }
    return view & 1 ? values.reverse() : values;
  }

  /** Whether single values can be missing from its range. */
  hasHoles({ view }: Operand): boolean {
    const variable = view >> 1;
    return (
      this.equalities.has(variable) || this.listed.has(variable) || !!this.spared?.has(variable)
    );
  }

  /**
   * Whether a rule may do without literals for the operand's values, which only the first to ask
   * may. Other rules are posted as if it had made them all, so that the model's tree is the same.
   */
  spare(operand: Operand, onceBuilt: () => void): boolean {
    const variable = operand.view >> 1;
    if (!this.spared || this.spared.has(variable) || this.equalities.has(variable)) return false;
    this.spared.set(variable, onceBuilt);
    this.sparedNumbers += VALUE_NUMBERS * this.size(operand) - 2 * FEWER_AT_END;
    return true;
  }

  /** Once the model is built. */
  finish(): void {
    for (const onceBuilt of this.spared!.values()) onceBuilt();
    this.spared = undefined;
  }

  /** The literals that have been made for an even view's values. */
  equalitiesOf(view: number): ReadonlyMap<number, Literal> | undefined {
    return this.equalities.get(view >> 1);
  }

  knownEquals(operand: Operand, value: number): Literal | undefined {
    return this.equalities.get(operand.view >> 1)?.get(ownValue(operand, value));
  }

  /** The literal that is true just when the operand has this value. */
  equals(operand: Operand, value: number): Literal {
    if (this.isFixed(operand)) return this.min(operand) === value ? TRUE : FALSE;
    const known = this.knownEquals(operand, value);
    if (known) return known;
    if (!this.has(operand, value)) return FALSE;
    const [above, below] = [atLeast(operand, value), atMost(operand, value)];
    if (this.max(operand) - this.min(operand) === 1) return this.isTrue(above) ? below : above;
    const literal = this.boolean();
    const { size } = this.clauses;
    this.clause([not(literal), above]);
    this.clause([not(literal), below]);
    this.clause([literal, not(above), not(below)]);
    const variable = operand.view >> 1;
    if (this.spared?.has(variable)) this.sparedNumbers -= this.clauses.size - size;
    if (!this.equalities.has(variable)) this.equalities.set(variable, new Map());
    this.equalities.get(variable)!.set(ownValue(operand, value), literal);
    return literal;
  }

  /** 1 where the literal is true, and 0 where it is false. */
  indicator(literal: Literal): Operand {
    const { view, bound } = literal;
    if (this.isTrue(literal) || this.isFalse(literal)) return constant(+this.isTrue(literal));
    if (this.lower[view] + this.lower[view ^ 1] === -1) return { view, offset: 1 - bound };
    const key = `${view} ${bound}`;
    if (!this.indicators.has(key)) {
      const indicator = this.variable(0, 1);
      this.clause([not(literal), atLeast(indicator, 1)]);
      this.clause([literal, atMost(indicator, 0)]);
      this.indicators.set(key, indicator);
    }
    return this.indicators.get(key)!;
  }

  /** Requires at least one of the literals. */
  clause(literals: readonly Literal[]): void {
    this.tick();
    const { clauses, placeOfView } = this;
    const start = clauses.size;
    for (const literal of literals) if (this.isTrue(literal)) return;
    clauses.push(0);
    for (const literal of literals) {
      if (this.isFalse(literal)) continue;
      const { view, bound } = literal;
      const at = placeOfView[view];
      // Of two literals on one view, the weaker says it all.
      if (at > start && at < clauses.size && (at - start) % 2 === 1 && clauses.items[at] === view) {
        clauses.items[at + 1] = Math.min(clauses.items[at + 1], bound);
        continue;
      }
      placeOfView[view] = clauses.size;
      clauses.pushPair(view, bound);
    }
    const { items } = clauses;
    items[start] = (clauses.size - start) >> 1;
    if (items[start] === 0) this.isInfeasible = true;
    if (items[start] === 1) this.lower[items[start + 1]] = items[start + 2];
    if (items[start] < 2) clauses.size = start;
  }

  add(propagator: Propagator, guard: Literal = TRUE): void {
    if (this.isFalse(guard)) return;
    propagator.id = this.propagators.push(propagator) - 1;
    propagator.guard = this.isTrue(guard) ? TRUE : guard;
  }
}

/** The value of the operand's variable at which the operand has this one. */
function ownValue({ view, offset }: Operand, value: number): number {
  return view & 1 ? offset - value : value - offset;
}
