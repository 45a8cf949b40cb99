import { type Formula, partsFirst } from "../../core/formula.ts";
import type { Setting } from "../structure.ts";
import type { Substitution } from "./substitution.ts";
import { atMost, not, sumOf, termOf } from "../formulas.ts";
import { LONG_AGO, Operation } from "./shop.ts";

/** `Σ weight × start + rest`. */
interface Timing {
  readonly weights: Map<Operation, number>;
  readonly rest: Formula;
  /** The terms of the rest that depend on times in other ways. */
  readonly others: Formula[];
}

/** `from + lag ≤ to`, with the lag in steps of which `scale` make one of a variable. */
export interface Precedence {
  readonly from: Operation;
  readonly to: Operation;
  readonly lag: Formula;
  readonly scale: number;
}

/** Tells which of a model's variables are times, and reads terms and rules as being about those. */
export class Times {
  /** Time 0. It is in no list. */
  readonly origin = new Operation(-1, 0, 0, 1);
  readonly operations: Operation[] = [];
  /** By even view. */
  readonly variables = new Map<number, Operation>();
  /** Those that make an operation the latest of some times. */
  readonly implied: Precedence[] = [];
  /** So many steps of an operation's start make one of a variable, as where tasks have decimals. */
  readonly grain: number;
  /** Later than any time that matters. */
  private readonly horizon: number;
  private readonly substitution: Substitution;
  private readonly timed = new Set<Formula>();
  /** By `max`: the operation whose start is `grain / scale` times its value. */
  private readonly latest = new Map<Formula, { operation: Operation; scale: number }>();

  /** `formulas` lead to all that it will be asked about. */
  constructor(
    { root }: Setting,
    substitution: Substitution,
    views: Iterable<number>,
    grain: number,
    formulas: readonly Formula[],
  ) {
    this.substitution = substitution;
    this.grain = grain;
    for (const view of views)
      this.variables.set(view, this.add(root[view] * grain, (0 - root[view ^ 1]) * grain, grain));
    this.horizon = this.operations.reduce(
      (last, { deadline }) => Math.max(last, 2 * deadline),
      -LONG_AGO,
    );
    for (const formula of partsFirst(formulas, substitution.partsOf)) {
      if (this.variableOf(formula) || substitution.partsOf(formula).some(this.isTimed))
        this.timed.add(formula);
      if (formula.kind === "max" && this.isTimed(formula)) this.readLatest(formula);
    }
  }

  add(release: number, deadline: number, grain: number): Operation {
    const operation = new Operation(this.operations.length, release, deadline, grain);
    this.operations.push(operation);
    return operation;
  }

  /** It knows only of the formulas that it was given. */
  readonly isTimed = (formula: Formula): boolean => this.timed.has(formula);

  /** Weights are for each `grain` of a start. */
  timing(parts: readonly Formula[], factors?: number[]): Timing {
    const { terms, constant } = this.substitution.linearOf(parts, factors);
    const weights = new Map<Operation, number>();
    let offset = constant;
    for (const [term, weight] of terms) {
      const { operation = this.variableOf(term), scale = 1 } = this.latest.get(term) ?? {};
      if (!operation) continue;
      terms.delete(term);
      const sign = term.kind === "variable" && term.operand.view & 1 ? -1 : 1;
      if (term.kind === "variable") offset += weight * term.operand.offset;
      const total = (weights.get(operation) ?? 0) + sign * scale * weight;
      if (total === 0) weights.delete(operation);
      else weights.set(operation, total);
    }
    return { weights, rest: termOf(terms, offset), others: [...terms.keys()].filter(this.isTimed) };
  }

  /** The same term with no times in it, if they cancel out, as in `end - start`. */
  untimed(term: Formula): Formula | undefined {
    const { weights, rest, others } = this.timing([term]);
    return weights.size + others.length === 0 ? rest : undefined;
  }

  /** The precedences that say the same as a rule, if there are such. */
  precedences(given: Formula): Precedence[] | undefined {
    const rule = this.substitution.resolved(given);
    const denied = rule.kind === "not" ? this.substitution.resolved(rule.parts[0]) : undefined;
    if (denied?.kind === "atMost")
      return this.precedences(atMost(denied.parts[1], denied.parts[0], -denied.most - 1));
    if (rule.kind === "and" || rule.kind === "equal") {
      const [left, right] = rule.parts;
      const parts = rule.kind === "and" ? rule.parts : [atMost(left, right), atMost(right, left)];
      const all = parts.map((part) => this.precedences(part));
      return all.every((some) => some !== undefined) ? all.flat() : undefined;
    }
    if (rule.kind !== "atMost") return undefined;
    const { weights, rest, others } = this.timing(rule.parts, [1, -1]);
    const scale = Math.abs([...weights.values()][0]);
    const [from, to] = [scale, -scale].map(
      (wanted) => [...weights.keys()].find((each) => weights.get(each) === wanted) ?? this.origin,
    );
    const count = Number(from !== this.origin) + Number(to !== this.origin);
    if (others.length > 0 || count === 0 || count < weights.size) return undefined;
    return [{ from, to, lag: sumOf([rest], [1], -rule.most), scale }];
  }

  /** The rules of which this one asks that one holds, apart by whether they depend on times. */
  options(rule: Formula): { timed: Formula[]; untimed: Formula[] } {
    const [timed, untimed]: Formula[][] = [[], []];
    for (const open = [{ given: rule, holds: true }]; open.length > 0;) {
      const { given, holds } = open.pop()!;
      const option = this.substitution.resolved(given);
      if (!this.isTimed(given)) untimed.push(holds ? option : not(option));
      else if (option.kind === "not") open.push({ given: option.parts[0], holds: !holds });
      else if (option.kind !== (holds ? "or" : "and")) timed.push(holds ? option : not(option));
      else for (const part of option.parts) open.push({ given: part, holds });
    }
    return { timed, untimed };
  }

  private variableOf(formula: Formula): Operation | undefined {
    return formula.kind === "variable" ? this.variables.get(formula.operand.view & ~1) : undefined;
  }

  private readLatest(formula: Formula): void {
    const timings = formula.parts.map((part) => this.timing([part]));
    const scales = new Set(timings.flatMap(({ weights }) => [...weights.values()]));
    const [scale] = scales;
    if (scales.size !== 1 || scale < 0 || this.grain % scale !== 0) return;
    if (timings.some(({ weights, others }) => weights.size > 1 || others.length > 0)) return;
    const to = this.add(LONG_AGO, this.horizon, 1);
    to.isDerived = true;
    this.latest.set(formula, { operation: to, scale });
    for (const { weights, rest } of timings)
      this.implied.push({ from: [...weights.keys()][0] ?? this.origin, to, lag: rest, scale });
  }
}
