import { type Formula, rulesInForce } from "../../core/formula.ts";
import { definitionsIn } from "../assignment/definitions.ts";
import { ranksOf } from "../assignment/reading.ts";
import type { Setting } from "../structure.ts";
import { Choices } from "./choices.ts";
import { fixedValue, not, number, viewsAdded } from "../formulas.ts";
import { ordered } from "./order.ts";
import { Resources } from "./resources.ts";
import { type Arc, enlist, type Shop } from "./shop.ts";
import { Substitution } from "./substitution.ts";
import { timeVariables } from "./time-variables.ts";
import { type Precedence, Times } from "./times.ts";

/** What it costs to read a rule, in steps, in each of the passes over them. */
const RULE_WORK = 100;

type Reading<Result = void> = Generator<number, Result, void>;

/** Reads a model as a shop, unless it has no times to choose, or a task that no shop can have. */
export function* readShop(setting: Setting): Reading<Shop | undefined> {
  const { compiled, root } = setting;
  const stated = rulesInForce(compiled.required, root);
  if (stated.some(({ kind }) => kind === "routes")) return undefined;
  const cumulatives = stated.filter((rule) => rule.kind === "cumulative");
  const tasks = cumulatives.flatMap((resource) => resource.tasks);
  const starts = new Set(tasks.flatMap(({ start }) => viewsAdded(start)));
  const substitution = new Substitution(
    setting,
    stated,
    yield* definitionsIn(stated, root),
    starts,
  );
  const { rules } = substitution;
  const { views, grain } = timeVariables(substitution, cumulatives, root);
  yield RULE_WORK * (rules.length + tasks.length);
  if (views.size < 2) return undefined;

  const objectives = compiled.objectives.map(({ formula }) => formula);
  const whens = tasks.flatMap(({ when }) => when ?? []);
  const times = new Times(setting, substitution, views, grain, [...rules, ...whens, ...objectives]);
  const choices = new Choices(setting, substitution);
  const resources = new Resources(times, choices);
  const links = new Links(times, choices);
  for (const rule of rules) {
    if (rule.kind === "cumulative") {
      if (!(yield* resources.read(rule))) return undefined;
    } else if (!times.isTimed(rule) || !(yield* links.read(rule))) yield* choices.require(rule);
    yield RULE_WORK;
  }
  for (const precedence of times.implied) yield* links.add(precedence, undefined, true);
  const nodes: number[] = [];
  for (const objective of objectives)
    nodes.push(yield* choices.node(nodes.length > 0 ? objective : weighed(objective, times)));
  choices.finish(times.variables);
  const { machines, profiles } = resources;
  const { arcs, limits } = links;
  const operations = ordered(times.operations, arcs, limits);
  const ranks = ranksOf(setting, nodes);
  return {
    operations,
    machines,
    profiles,
    limits,
    choices,
    ranks,
    variables: times.variables,
    grain,
    longest: tasks.reduce((most, { duration }) => Math.max(most, fixedValue(duration) ?? 0), 0),
  };
}

/** Gives operations their weights in the objective, and returns the rest of it. */
function weighed(objective: Formula, times: Times): Formula {
  const { weights, rest } = times.timing([objective]);
  if ([...weights.values()].some((weight) => weight < 0)) return objective;
  for (const [operation, weight] of weights) operation.weight = weight / times.grain;
  return rest;
}

/** Reads the rules that order times as arcs. */
class Links {
  readonly arcs: Arc[] = [];
  readonly limits: Arc[] = [];
  private readonly times: Times;
  private readonly choices: Choices;

  constructor(times: Times, choices: Choices) {
    this.times = times;
    this.choices = choices;
  }

  /** False if it is none that the graph can hold. */
  *read(rule: Formula): Reading<boolean> {
    const { times } = this;
    const { timed, untimed } = times.options(rule);
    const guard = untimed.length > 0 ? not({ kind: "or", parts: untimed }) : undefined;
    const [first, second] = timed.map((option) => times.precedences(option));
    if (timed.length === 1 && first) {
      for (const precedence of first) yield* this.add(precedence, guard, false);
      return true;
    }
    if (timed.length !== 2 || first?.length !== 1 || second?.length !== 1) return false;
    const [[one], [other]] = first[0].to === times.origin ? [first, second] : [second, first];
    if (one.from !== other.to || one.to !== other.from) return false;
    if (one.from.isDerived || one.to.isDerived) return false;
    if (one.to !== times.origin) yield* this.rivals(one, other, guard ?? number(1));
    else one.from.gaps.push([yield* this.arc(one, guard), yield* this.arc(other, guard)]);
    return true;
  }

  private *rivals(one: Precedence, other: Precedence, guard: Formula): Reading {
    const arcs = [yield* this.arc(one, undefined), yield* this.arc(other, undefined)];
    for (const [at, own] of arcs.entries()) {
      const arc = Object.assign(own, { back: arcs[1 - at] });
      const { from, to } = arc;
      to.hasRivals = true;
      const update = (value: number): void => enlist(to.rivals, arc, value > 0);
      yield* this.choices.bind(guard, { owner: from, affected: to, isShared: true, update });
    }
  }

  /** Only an arc that `defines` it may delay the latest of some times. */
  *add(precedence: Precedence, guard: Formula | undefined, defines: boolean): Reading {
    const { from, to, lag } = precedence;
    const { origin } = this.times;
    const arc = yield* this.arc(precedence, guard);
    const isFixed = !guard && lag.kind === "constant";
    if (to === origin && isFixed) from.deadline = Math.min(from.deadline, 0 - arc.lag);
    else if (to === origin || (to.isDerived && !defines)) this.limits.push(arc);
    else if (from === origin && isFixed) to.release = Math.max(to.release, arc.lag);
    else this.arcs.push(arc);
  }

  private *arc({ from, to, lag, scale }: Precedence, guard: Formula | undefined): Reading<Arc> {
    const { choices } = this;
    const { origin, grain } = this.times;
    const arc: Arc = { from, to, lag: 0, isOn: true };
    const [owner, affected] = [from === origin ? to : from, to === origin ? from : to];
    const update = (value: number): void => void (arc.lag = Math.ceil((value * grain) / scale) + 0);
    yield* choices.bind(lag, { owner, affected, update });
    if (guard)
      yield* choices.bind(guard, {
        owner,
        affected,
        update: (value) => void (arc.isOn = value > 0),
      });
    return arc;
  }
}
