import { best, count, solutions as listed, solve } from "backtrail";
import { constraints, findConflict, session } from "backtrail/constraints";
import { expect, test } from "vitest";
import { randomModel, unlessRefused } from "./fixtures/random-models.ts";

const SEEDS = 200 * Number(process.env.PROPERTY_SCALE ?? 1);
const problem = constraints((m, { build, ...options }) => build(m, options));
const modelOf = (seed, most) =>
  randomModel(seed, ({ rule }, { list, int }) => list(1, most, () => rule(int(1, 3))));

test("count, dfs and learn agree with enumeration on random models", () => {
  let feasible = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { build, solutions, objective, sense } = modelOf(seed, 3);
    const costs = solutions
      .map((values) => Number(objective.value(values)) + 0)
      .filter((cost) => !Number.isNaN(cost));
    const optimum = Math[sense.slice(0, 3)](...costs);
    unlessRefused(() => {
      expect(count(problem, { build }).count, `seed ${seed}`).toBe(BigInt(solutions.length));
      for (const strategy of ["dfs", "learn"]) {
        const result = solve(problem, { build, optimizes: true }, { strategy });
        const expected =
          costs.length > 0 ? { status: "optimal", cost: optimum } : { status: "infeasible" };
        expect(result, `seed ${seed}, ${strategy}`).toMatchObject(expected);
        if (result.answer) expect(solutions.map(String)).toContain(String(result.answer));
      }
      if (solutions.length > 0) feasible++;
    });
  }
  expect(feasible).toBeGreaterThan(SEEDS / 4);
});

test("a conflict cannot hold, and can without any one of its rules", () => {
  let joint = 0;
  for (let seed = 0; seed < SEEDS / 2; seed++) {
    const { build, rules, keeping, solutions } = randomModel(seed, ({ rule }, { list, int }) =>
      list(4, 8, () => rule(int(0, 1))),
    );
    unlessRefused(() => {
      const { status, labels } = findConflict(problem, { build });
      expect(status, `seed ${seed}`).toBe(solutions.length > 0 ? "feasible" : "infeasible");
      if (status === "feasible") return;
      const named = labels.map((label) => rules[label.split(" ")[1]]);
      expect(keeping(named), `seed ${seed}`).toEqual([]);
      for (const rule of named)
        expect(
          keeping(named.filter((other) => other !== rule)).length,
          `seed ${seed}`,
        ).toBeGreaterThan(0);
      if (named.length > 1) joint++;
    });
  }
  expect(joint).toBeGreaterThan(10);
});

const byRank = (one, other) => one.map((cost, rank) => cost - other[rank]).find(Boolean) ?? 0;
const distinct = (items) => [...new Set(items)].map(String).sort();

test("ranks and projections agree with enumeration, for solve, best, solutions and count", () => {
  let rich = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { build, solutions, language, sense, random } = modelOf(seed, 1);
    const ranks = random.list(1, 3, () => language.term(1));
    const shown = seed % 3 === 0 ? undefined : random.list(0, 2, () => language.term(seed % 2));
    const k = random.int(1, 12);
    const model = constraints((m) => {
      const x = build(m);
      m[sense](ranks.map((rank) => rank.state(m, x)));
      if (seed % 4 === 1) m.branch(x.slice(0, 1), { value: "max" });
      if (shown) m.project(shown.map((term) => term.state(m, x)));
      return x;
    });
    const sign = sense === "minimize" ? 1 : -1;
    const costsOf = (values) => ranks.map((rank) => sign * rank.value(values) + 0);
    const keyOf = (values) => String(shown?.map((term) => Number(term.value(values))) ?? values);
    const all = solutions
      .filter((values) => !String([costsOf(values), keyOf(values)]).includes("NaN"))
      .sort((one, other) => byRank(costsOf(one), costsOf(other)));
    const leaders = [
      ...new Map(all.toReversed().map((values) => [keyOf(values), costsOf(values)])).values(),
    ].sort(byRank);
    const where = `seed ${seed}`;
    unlessRefused(() => {
      const options = { shuffle: seed % 5 === 0, seed };
      const { answer, cost } = solve(model, undefined, options);
      expect([answer && costsOf(answer), answer && sign * cost + 0], where).toEqual([
        leaders[0],
        leaders[0]?.[0],
      ]);
      const top = best(model, undefined, k, options).solutions.map((solution) => solution.answer);
      expect(top.map(costsOf), where).toEqual(leaders.slice(0, k));
      expect(distinct(top.map(keyOf)).length, where).toBe(top.length);
      expect(distinct(all), where).toEqual(expect.arrayContaining(top.map(String)));
      const keysOf = (given) =>
        [...listed(model, undefined, given)].map((solution) => keyOf(solution.answer)).sort();
      expect(keysOf(options), where).toEqual(distinct(all.map(keyOf)));
      const bar = leaders[leaders.length >> 1]?.[0] ?? 0;
      expect(keysOf({ betterThan: sign * bar }), where).toEqual(
        distinct(all.filter((values) => costsOf(values)[0] < bar).map(keyOf)),
      );
      expect(count(model).count, where).toBe(BigInt(leaders.length));
      expect(count(model, undefined, { atMost: k }).count, where).toBe(
        BigInt(Math.min(k, leaders.length)),
      );
      if (leaders.length > k && leaders.length < all.length) rich++;
    });
  }
  expect(rich).toBeGreaterThan(SEEDS / 50);
});

test("decimals agree with the same model in exact thousandths", () => {
  for (let seed = 0; seed < SEEDS / 2; seed++) {
    const { build, solutions, random } = modelOf(seed, 1);
    const { int, list, pick } = random;
    const draw = () => int(-40, 40) * pick([1, 10, 100, 1000]);
    const [weights, prices] = [list(3, 3, draw), list(3, 3, draw)];
    const [most, floor, step, penalty] = [draw(), draw(), 250 * int(1, 9), Math.abs(draw())];
    // Multiplying, unlike dividing, leaves the noise that users' own arithmetic does.
    const real = (thousandths) => thousandths * 0.001;
    const model = constraints((m) => {
      const x = build(m);
      const total = m.sum(x.slice(0, 3), weights.map(real));
      const price = m.element(prices.map(real), m.abs(x[0]));
      m.require(total.le(real(most)).or(price.gt(total)));
      m.prefer(total.mod(real(step)).in([0, 0.25, 0.5]), real(penalty));
      m.minimize(m.max([total, real(floor)]).plus(price.times(x[1]), total.div(real(step))));
      return { x, total };
    });
    const totalOf = (values) => weights.reduce((sum, weight, at) => sum + weight * values[at], 0);
    const costs = solutions.flatMap((values) => {
      const [total, price] = [totalOf(values), prices[Math.abs(values[0])]];
      if (price === undefined || !(total <= most || price > total)) return [];
      const paid = [0, 250, 500].includes(total % step) ? 0 : penalty;
      return (
        (Math.max(total, floor) + price * values[1] + 1000 * Math.trunc(total / step) + paid) /
          1000 +
        0
      );
    });
    unlessRefused(() => {
      expect(count(model).count, `seed ${seed}`).toBe(BigInt(costs.length));
      const least = costs.sort((one, other) => one - other)[0];
      for (const strategy of ["learn", "dfs"]) {
        const { cost, answer } = solve(model, undefined, { strategy });
        expect([cost, answer?.total], `seed ${seed}`).toEqual([
          least,
          answer && totalOf(answer.x) / 1000 + 0,
        ]);
      }
      if (costs.length > 0)
        expect(solve(model, undefined, { betterThan: least }).status).toBe("none-better");
    });
  }
});

test("a session agrees with enumeration, from one question to the next", () => {
  let joint = 0;
  for (let seed = 0; seed < SEEDS / 2; seed++) {
    const { build, rules, keeping, language, objective, sense, random } = modelOf(seed, 2);
    const optimizes = seed % 2 === 0;
    // Picks are made outside the model, where only the methods of terms are at hand.
    const drawPick = () => language.rules[random.pick(["eq", "ne", "le", "in"])](0);
    const isDefined = { value: (values) => !optimizes || !Number.isNaN(objective.value(values)) };
    const where = `seed ${seed}`;
    unlessRefused(() => {
      const asked = session(problem, { build, optimizes });
      const x = asked.variables;
      const m = { sum: ([value]) => x[0].times(0).plus(value) };
      for (let round = 0; round < 4; round++) {
        const drawn = random.list(0, 3, drawPick);
        const picks = drawn.map((pick) => pick.state(m, x));
        const left = keeping([isDefined, ...rules, ...drawn]);
        const values = x.map((_, at) =>
          [...new Set(left.map((row) => row[at]))].sort((one, other) => one - other),
        );
        expect(asked.possible(picks), where).toMatchObject({
          status: left.length > 0 ? "complete" : "infeasible",
          values,
        });
        const { answer, cost } = asked.solve(picks, { strategy: round === 3 ? "dfs" : "auto" });
        expect(left.length === 0 ? [undefined] : left, where).toContainEqual(answer);
        if (answer && optimizes)
          expect(cost, where).toBe(
            Math[sense.slice(0, 3)](...left.map((row) => objective.value(row))) + 0,
          );
        const { status, labels, assumed } = asked.findConflict(picks);
        expect(status, where).toBe(answer ? "feasible" : "infeasible");
        if (answer) continue;
        const named = [
          ...labels.map((label) => rules[label.split(" ")[1]]),
          ...assumed.map((pick) => drawn[picks.indexOf(pick)]),
        ];
        expect(keeping([isDefined, ...named]), where).toEqual([]);
        for (const rule of named)
          expect(
            keeping([isDefined, ...named.filter((other) => other !== rule)]),
            where,
          ).not.toEqual([]);
        if (labels.length > 0 && assumed.length > 0) joint++;
      }
    });
  }
  expect(joint).toBeGreaterThan(5);
});
