import { expect, test } from "vitest";
import { Solver } from "../core/solver.ts";
import { CAUSE, DECISION, DETAIL, EVENT, NEW, OLD, VIEW } from "../core/store.ts";
import { randomModel, RULE_KINDS, TERM_KINDS, unlessRefused } from "../fixtures/random-models.ts";
import { allPlans, paddedRoutes, randomRoutes } from "../fixtures/random-routes.ts";
import { compile } from "../model/compile.ts";
import { Tree } from "../tree.ts";

const SEEDS = 30 * Number(process.env.PROPERTY_SCALE ?? 1);
const explainers = new Set();

/** Every solution, with the values of the helper variables too. */
function enumerate(compiled) {
  const tree = new Tree(compiled);
  const state = tree.initial();
  const found = [];
  (function visit() {
    if (tree.isGoal(state)) return void found.push(state.lower.slice());
    const moves = [];
    tree.moves(state, (move) => moves.push(move));
    for (const move of moves) {
      if (tree.apply(state, move) === false) continue;
      visit();
      tree.undo(state, move);
    }
  })();
  return found;
}

function takeReason({ reasons, reasonStart }) {
  const literals = [];
  for (let at = reasonStart; at < reasons.size; at += 2)
    literals.push([reasons.items[at], reasons.items[at + 1]]);
  reasons.size = reasonStart;
  return literals;
}

/** Makes random decisions, and holds each reason on the way against every solution. */
function checkReasons({ network }, solutions, { int, pick }, where) {
  const solver = new Solver(network, network.lower, true);
  const { store } = solver;
  if (solver.isInfeasible || solver.propagate(Infinity) === "conflict")
    return expect(solutions, where).toEqual([]);
  solver.forget();
  const check = (time, view, bound) => {
    const reason = takeReason(store);
    if (reason.some(([own, least]) => store.lowerAt(own, time) < least))
      throw new Error(`${where}: a reason was not yet true`);
    const breaks = (lower) =>
      lower[view] < bound && reason.every(([own, least]) => lower[own] >= least);
    if (solutions.some(breaks)) throw new Error(`${where}: a reason does not imply its literal`);
  };
  for (let dive = 0; dive < 12; dive++) {
    let outcome = "fixpoint";
    store.level = 1;
    while (outcome === "fixpoint") {
      const open = [...store.lower.keys()].filter(
        (view) => store.lower[view] + store.lower[view ^ 1] < 0,
      );
      if (open.length === 0) break;
      const view = pick(int(0, 1) ? open : open.slice(0, 8));
      store.raise(view, int(store.lower[view] + 1, -store.lower[view ^ 1]), DECISION, 0);
      outcome = solver.propagate(Infinity);
    }
    if (outcome === "conflict") {
      solver.explainConflict();
      check(store.now, 0, 1);
    } else if (
      !solutions.some((lower) => lower.every((bound, view) => bound === store.lower[view]))
    ) {
      throw new Error(`${where}: a violation was accepted`);
    }
    for (let event = 0; event < store.now; event += EVENT) {
      const fields = store.trail.subarray(event);
      if (fields[CAUSE] === DECISION) continue;
      const bound = int(fields[OLD] + 1, fields[NEW]);
      solver.explain(fields[CAUSE], fields[DETAIL], bound, event);
      check(event, fields[VIEW], bound);
    }
    solver.unwind(0, 0);
  }
  for (const propagator of network.propagators) explainers.add(propagator.constructor.name);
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
      checkReasons(compiled, solutions, model.random, where);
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
  for (let seed = 0; seed < 2 * SEEDS; seed++) {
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
      [...new Set(plans)].sort(),
    );
    checkReasons(compiled, solutions, drawn.random, where);
  }
});

test("those cases reach every propagator", () => {
  expect([...explainers].map(String).sort().join(" ")).toBe(
    "AtMostOne Carried Closed Connected Fleet HallIntervals LeastCandidate Linear Maximum Neighbours NoOverlap2D NoShortRound Overload Precedence Predicate Product Rounds Table Timetable",
  );
});
