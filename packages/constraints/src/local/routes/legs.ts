// Reads the rules and costs that turn on one place's `next`, leg by leg.
import { type Formula, partsFirst } from "../../core/formula.ts";
import type { Operand } from "../../core/literal.ts";
import { type Affine, FAILS, HOLDS, numberIn, Substitution } from "./residue.ts";

/** Where the leg is driven, the sum is at most 0. */
export interface Limit extends Affine {
  readonly rule: Formula;
  readonly from: number;
  readonly to: number;
}

const NONE = -1;
const SEVERAL = -2;
const READING_WORK = 60;

export class LegReader {
  /** By `from × places + to`. */
  readonly costs: Float64Array;
  /** What rules say of other variables. */
  readonly limits: Limit[] = [];
  /** The steps that it has taken. */
  work = 0;
  private readonly next: readonly Operand[];
  private readonly substitution: Substitution;
  private readonly placeByVariable: Map<number, number>;
  /** The place on whose `next` each formula turns. */
  private readonly places = new Map<Formula, number>();

  constructor(next: readonly Operand[], root: Int32Array, formulas: readonly Formula[]) {
    this.next = next;
    this.costs = new Float64Array(next.length ** 2);
    this.substitution = new Substitution(root);
    this.placeByVariable = new Map(next.map(({ view }, place) => [view >> 1, place]));
    for (const formula of partsFirst(formulas)) {
      let place = this.ownPlace(formula);
      for (const part of formula.parts) {
        const other = this.places.get(part)!;
        if (other !== NONE) place = place === NONE || place === other ? other : SEVERAL;
      }
      this.places.set(formula, place);
    }
  }

  /** Adds a term to the costs of its place's legs. False if it is not of that kind. */
  addTerm(term: Formula, weight: number): boolean {
    const row = this.byLeg(term, 0, () => numberIn(this.substitution.term(term)));
    const start = this.places.get(term)! * this.next.length;
    for (const [to, cost] of row ?? []) this.costs[start + to] += weight * cost;
    return row !== undefined;
  }

  /** Forbids the legs that break a rule, and notes its limits. False if it says more than the former. */
  addRule(rule: Formula): boolean {
    const row = this.byLeg(rule, HOLDS, () => this.substitution.rule(rule));
    const from = this.places.get(rule)!;
    const known = this.limits.length;
    for (const [to, residue] of row ?? []) {
      if (residue === FAILS) this.costs[from * this.next.length + to] = Infinity;
      else
        for (const { views, constant } of residue)
          this.limits.push({ views, constant, rule, from, to });
    }
    return row !== undefined && this.limits.length === known;
  }

  /** What the formula comes to by the place that is next, if that is always known. Those where it says `nothing` may be left out. */
  private byLeg<Value>(formula: Formula, nothing: Value, read: () => Value | undefined) {
    const from = this.places.get(formula)!;
    this.work += READING_WORK;
    if (from < 0) return undefined;
    const { next, substitution } = this;
    const readFor = (to: number): Value | undefined => {
      this.work += READING_WORK;
      substitution.set(next[from], to);
      return read();
    };
    const named = this.namedPlaces(formula);
    const usual = named && readFor(NONE);
    const row: [to: number, value: Value][] = [];
    for (const to of named && usual === nothing ? named : next.keys()) {
      const value = named && !named.has(to) ? usual : readFor(to);
      if (value === undefined) return undefined;
      row.push([to, value]);
    }
    return row;
  }

  /** If the formula only asks whether `next` is one of some places: those. All others are then alike. */
  private namedPlaces(root: Formula): Set<number> | undefined {
    const { next } = this;
    const named: number[] = [];
    if (this.ownPlace(root) !== NONE) return undefined;
    for (const { kind, parts } of partsFirst([root])) {
      const own = parts.find((part) => this.ownPlace(part) !== NONE);
      if (own?.kind !== "variable") continue;
      const other = parts.find((part) => part.kind === "constant");
      const { view, offset } = next[this.ownPlace(own)];
      if (kind !== "equal" || other?.kind !== "constant" || own.operand.view !== view)
        return undefined;
      named.push(other.value - own.operand.offset + offset);
    }
    return new Set(named.filter((to) => to >= 0 && to < next.length));
  }

  private ownPlace(formula: Formula): number {
    if (formula.kind !== "variable") return NONE;
    return this.placeByVariable.get(formula.operand.view >> 1) ?? NONE;
  }
}
