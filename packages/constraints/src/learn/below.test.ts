import { expect, test } from "vitest";
import { leastOf } from "../core/compiled.ts";
import { generator, randomModel, unlessRefused } from "../fixtures/random-models.ts";
import { compile } from "../model/compile.ts";
import { Tree } from "../tree.ts";
import { Below } from "./below.ts";
import { clausesBelow, costsOf, NO_BAR } from "./costs.ts";
import { Learner } from "./learner.ts";
import { Penalties } from "./penalties.ts";

const SEEDS = 100 * Number(process.env.PROPERTY_SCALE ?? 1);

function finish(steps) {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

function learnersOf(compiled) {
  const { order, first } = new Tree(compiled);
  return first && ((outfit) => new Learner(compiled, order, first, { check() {} }, outfit));
}

/** Takes turns from below and no others. Gives each bound on the way, and the best solution's costs. */
function fromBelow(compiled, newLearner) {
  const learner = newLearner();
  const below = new Below(compiled, learner, newLearner);
  const bounds = [];
  let [costs, best] = [NO_BAR, undefined];
  while (!learner.solver.isInfeasible) {
    if (bounds.length > 5000) throw new Error("it does not end");
    // Other dives leave the learner where they ended.
    if (bounds.length % 3 === 0) finish(learner.settle([]));
    const found = finish(below.advance(costs, best));
    expect(below.weight).toBeGreaterThan(0);
    if (found) [costs, best] = [costsOf(compiled.objectives, found), found];
    for (const clause of clausesBelow(compiled.objectives, costs)) learner.require(clause);
    bounds.push(Math.min(costs[0], leastOf(compiled.objectives[0], learner.store.lower)));
  }
  return { bounds, costs };
}

test("bounds from below never pass the optimum, and reach it, with weights up to 10^9 and decimals", () => {
  let raised = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { build, solutions, language, random } = randomModel(seed, ({ rule }) => [rule(1)]);
    const { int, list, pick } = random;
    // In hundredths.
    const weight = pick([
      () => 100,
      () => 100 * int(1, 9),
      () => int(1, 999),
      () => 100 * int(1, 10 ** int(0, 9)),
    ]);
    const wishes = list(seed % 5 ? 6 : 0, 12, () => [language.rule(int(0, 1)), weight()]);
    const terms = list(1, 3, () => [language.variable(), pick([1, -1]) * weight()]);
    const costOf = (values) =>
      wishes.reduce((sum, [rule, penalty]) => sum + (rule.value(values) ? 0 : penalty), 0) +
      terms.reduce((sum, [term, price]) => sum + price * term.value(values), 0);
    const optimum = Math.min(...solutions.map(costOf));
    const model = (m) => {
      const x = build(m);
      for (const [rule, penalty] of wishes) m.prefer(rule.state(m, x), penalty / 100);
      m.minimize(m.sum(terms.map(([term, price]) => term.state(m, x).times(price / 100))));
      return x;
    };
    unlessRefused(() => {
      const compiled = compile(model, undefined, false);
      const newLearner = learnersOf(compiled);
      if (!newLearner) return expect(solutions, `seed ${seed}`).toEqual([]);
      const { bounds, costs } = fromBelow(compiled, newLearner);
      const step = 100 / compiled.objectives[0].unit;
      expect(costs[0] * step + 0, `seed ${seed}`).toBe(optimum + 0);
      expect(Math.max(...bounds) * step, `seed ${seed}`).toBeLessThanOrEqual(optimum);
      if (new Set(bounds).size > 2) raised++;
    });
  }
  expect(raised).toBeGreaterThan(SEEDS / 20);
});

test("cores find the lightest cover of a graph's edges", () => {
  for (let seed = 0; seed < SEEDS / 5; seed++) {
    const { int, list } = generator(seed);
    const weights = list(12, 12, () => int(1, 10 ** (seed % 10)));
    const edges = list(20, 40, () => [int(0, 11), int(0, 11)]);
    let optimum = Infinity;
    for (let set = 0; set < 1 << 12; set++) {
      if (!edges.every(([one, other]) => set & ((1 << one) | (1 << other)))) continue;
      const total = weights.reduce((sum, weight, at) => sum + weight * ((set >> at) & 1), 0);
      optimum = Math.min(optimum, total);
    }
    const model = (m) => {
      const taken = weights.map(() => m.bool());
      for (const [one, other] of edges) m.require(taken[one].or(taken[other]));
      m.minimize(m.sum(taken, weights));
    };
    const compiled = compile(model, undefined, false);
    expect(fromBelow(compiled, learnersOf(compiled)).costs, `seed ${seed}`).toEqual([optimum]);
  }
});

test("an objective is multiplied out through the variables that equations define", () => {
  const model = (m) => {
    const [total, late, start, end] = m.ints(4, 0, 500);
    const flags = Array.from({ length: 150 }, () => m.bool());
    m.require(total.eq(late.times(2).plus(end, 7)));
    m.require(late.eq(m.count(flags)));
    // This one would make the bound worse.
    m.require(end.eq(m.int(0, 500).minus(start)));
    m.minimize(total);
  };
  const { objectives, network } = compile(model, undefined, false);
  const penalties = new Penalties(objectives[0], network);
  expect([...penalties.weights.values()].sort((one, other) => one - other)).toEqual([
    1,
    ...Array(150).fill(2),
  ]);
  expect(penalties.least(network.lower)).toBe(7);
});
