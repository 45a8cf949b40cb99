import { expect, test } from "vitest";
import { randomModel, RULE_KINDS, TERM_KINDS, unlessRefused } from "../fixtures/random-models.ts";
import { allPlans, paddedRoutes, randomRoutes } from "../fixtures/random-routes.ts";
import { checkReasons, checkRows, enumerate } from "../fixtures/solutions.ts";
import { compile } from "../model/compile.ts";

const SEEDS = 30 * Number(process.env.PROPERTY_SCALE ?? 1);
const explainers = new Set();

function checkCompiled(compiled, solutions, random, where) {
  checkReasons(compiled, solutions, random, where);
  checkRows(compiled, solutions, random, where);
  for (const { constructor } of compiled.network.propagators) explainers.add(constructor.name);
}

function checkKind(kind, ruleOf) {
  let checked = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const where = `${kind}, seed ${seed}`;
    const model = randomModel(seed, (language, random) => {
      const rule = ruleOf(language, random);
      const guard = language.rule(0);
      // Required, negated, guarded and reified in turn.
      const forms = [
        [(own) => own, (own) => own],
        [(own) => own.not(), (own) => !own],
        [(own) => own, (own) => own],
        [(own, other) => other.implies(own), (own, other) => !other || own],
        [(own, other) => own.eq(other), (own, other) => !!own === !!other],
      ];
      const [state, value] = forms[seed % forms.length];
      return [
        {
          state: (m, x) => state(rule.state(m, x), guard.state(m, x)),
          value: (v) => value(rule.value(v), guard.value(v)),
        },
      ];
    });
    checked += unlessRefused(() => {
      const compiled = compile(model.build, undefined, false);
      const solutions = enumerate(compiled);
      expect(solutions.map(compiled.read).map(String).sort(), where).toEqual(
        model.solutions.map(String).sort(),
      );
      const isFixed = (lower) => lower.every((bound, view) => bound + lower[view ^ 1] === 0);
      expect(solutions.every(isFixed), `${where}: the variables determine the helpers`).toBe(true);
      checkCompiled(compiled, solutions, model.random, where);
    });
  }
  expect(checked).toBeGreaterThan(0.8 * SEEDS);
}

test.each(RULE_KINDS)("the rule %s keeps just its solutions, and gives true reasons", (kind) => {
  checkKind(kind, ({ rules }, { int }) => rules[kind](int(0, 1)));
});

test.each(TERM_KINDS)("the term %s keeps just its solutions, and gives true reasons", (kind) => {
  checkKind(kind, ({ terms, variable }, { pick }) => {
    const [term, other] = [terms[kind](0), variable()];
    const [name, compare] = pick([
      ["eq", (a, b) => a === b],
      ["le", (a, b) => a <= b],
      ["ne", (a, b) => a !== b],
    ]);
    return {
      state: (m, x) => term.state(m, x)[name](other.state(m, x)),
      value: (v) => !Number.isNaN(term.value(v)) && compare(term.value(v), other.value(v)),
    };
  });
});

test("m.routes keeps just its plans, each once, and gives true reasons", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const drawn = randomRoutes(seed);
    const { stops, options } = drawn;
    const isApart = seed % 3 === 0 || new Set([options.capacity].flat()).size > 1;
    const keys = isApart ? ["next", "arrival", "vehicle"] : ["next", "arrival"];
    const row = ({ distance, used }, read) => [
      distance,
      used,
      ...keys.map((key) => stops.map(read(key))),
    ];
    const build = (m) => {
      const routes = seed % 2 ? m.routes(stops, options) : paddedRoutes(m, drawn);
      return row(routes, (key) => routes[key]);
    };
    const where = `routes, seed ${seed}`;
    const compiled = compile(build, undefined, false);
    const solutions = enumerate(compiled);
    const plans = allPlans(drawn).map((plan) =>
      String(row(plan, (key) => (stop) => plan[key][stop])),
    );
    expect(solutions.map(compiled.read).map(String).sort(), where).toEqual(
      [...new Set(plans)].map(String).sort(),
    );
    checkCompiled(compiled, solutions, drawn.random, where);
  }
});

test("those cases reach every propagator", () => {
  expect([...explainers].map(String).sort().join(" ")).toBe(
    "AtMostOne Carried Closed Computed Connected Fleet HallIntervals LeastCandidate Linear Maximum Neighbours NoOverlap2D NoShortRound Overload Precedence Predicate Product Rounds Table Timetable",
  );
});
