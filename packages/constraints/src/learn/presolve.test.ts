import { expect, test } from "vitest";
import { Solver } from "../core/solver.ts";
import { DECISION } from "../core/store.ts";
import { generator, randomModel, unlessRefused } from "../fixtures/random-models.ts";
import { enumerate } from "../fixtures/solutions.ts";
import { compile } from "../model/compile.ts";
import { Tree } from "../tree.ts";
import { Learner } from "./learner.ts";
import { presolve } from "./presolve.ts";
import { Probing } from "./probing.ts";

const SEEDS = 60 * Number(process.env.PROPERTY_SCALE ?? 1);

const MODELS = {
  permutations(m, { int }) {
    const x = m.ints(4, 0, 4);
    const missing = int(0, 4);
    m.require(m.allDifferent(x.map((one) => (int(0, 9) ? one : one.plus(1)))));
    for (const one of x) m.require(one.ne(int(0, 19) ? missing : int(0, 4)));
    const rare = int(1, 3);
    for (const one of x.slice(2)) m.require(one.ne(rare));
    return x;
  },
  products(m, { int, pick }) {
    const x = Array.from({ length: 5 }, () => (int(0, 5) ? m.int(0, 1) : m.int(int(-1, 0), 2)));
    const factor = () => (int(0, 2) ? pick(x) : pick(x).times(-1).plus(1));
    m.require(m.sum([0, 1, 2].map(() => factor().times(factor()))).eq(int(1, 2)));
    return x;
  },
  differences(m, { int, pick }) {
    const x = m.ints(3, 0, 6);
    const lengths = x.map(() => int(0, 3));
    const before = (one, other) => x[one].plus(lengths[one] + pick([0, 0, 0, -1])).le(x[other]);
    for (const one of [0, 1, 2]) {
      const other = (one + 1) % 3;
      const waived = int(0, 3) ? [] : [m.bool()];
      m.require(m.or([before(one, other), before(other, one), ...waived]));
    }
    if (int(0, 1)) m.require(m.noOverlap(x.map((start, at) => ({ start, duration: lengths[at] }))));
    return x;
  },
};

/** The bounds after some decisions, or none after a conflict. */
function after(solver, decisions) {
  const holds = decisions.every(
    ([view, bound]) =>
      solver.store.raise(view, bound, DECISION, 0) && solver.propagate(Infinity) === "fixpoint",
  );
  const lower = holds ? solver.store.lower.slice() : undefined;
  solver.unwind(0, 0);
  return lower;
}

test.each(Object.keys(MODELS))("presolve of %s loses no solution and no inference", (kind) => {
  let [stronger, idle] = [0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = generator(seed);
    const compiled = compile((m) => MODELS[kind](m, random), undefined, false);
    const { network } = compiled;
    // When a redundant one is skipped depends on what came before.
    for (const propagator of network.propagators) propagator.isRedundant = false;
    const { first } = new Tree(compiled);
    if (!first) continue;
    const solutions = enumerate(compiled);
    const presolved = presolve(compiled, first);
    const solvers = [undefined, presolved].map(
      (own) => new Solver(network, first, true, undefined, own),
    );
    if (
      solvers.some((solver) => solver.isInfeasible || solver.propagate(Infinity) === "conflict")
    ) {
      expect(solutions, `seed ${seed}`).toEqual([]);
      continue;
    }
    for (const solver of solvers) solver.forget();
    const open = [...first.keys()].filter((view) => first[view] + first[view ^ 1] < 0);
    let isStronger = false;
    for (let dive = 0; dive < 30 && open.length > 0; dive++) {
      const decisions = random
        .list(1, 4, () => random.pick(open))
        .map((view) => [view, random.int(first[view] + 1, -first[view ^ 1])]);
      const [plain, lower] = solvers.map((solver) => after(solver, decisions));
      const isWithin = (inner, outer) => outer?.every((bound, view) => inner[view] >= bound);
      const left = solutions.filter((own) =>
        decisions.every(([view, bound]) => own[view] >= bound),
      );
      expect(
        left.every((own) => isWithin(own, lower)),
        `seed ${seed}`,
      ).toBe(true);
      expect(!lower || isWithin(lower, plain), `seed ${seed}`).toBe(true);
      isStronger ||= String(lower) !== String(plain);
    }
    stronger += +isStronger;
    idle += presolved.idle.size;
  }
  if (kind !== "products") expect(stronger).toBeGreaterThan(SEEDS / 10);
  if (kind === "differences" || kind === "products") expect(idle).toBeGreaterThan(SEEDS);
});

test("probing fixes booleans, and only as every solution has them", () => {
  let narrowed = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    unlessRefused(() => {
      const { build } = randomModel(seed, ({ rule }) => [rule(2), rule(1)]);
      const compiled = compile(build, undefined, false);
      const { order, first } = new Tree(compiled);
      if (!first) return;
      const learner = new Learner(compiled, order, first, { check() {} });
      const probing = new Probing(learner);
      learner.solver.work += 1e9;
      Array.from(probing.advance());
      learner.restart();
      const { lower } = learner.store;
      const isKept = (solution) =>
        !learner.solver.isInfeasible && lower.every((bound, view) => solution[view] >= bound);
      expect(enumerate(compiled).every(isKept), `seed ${seed}`).toBe(true);
      if (String(lower) !== String(first)) narrowed++;
    });
  }
  expect(narrowed).toBeGreaterThan(SEEDS / 10);
});
