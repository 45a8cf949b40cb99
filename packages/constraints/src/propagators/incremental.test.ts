import { expect, test } from "vitest";
import { Solver } from "../core/solver.ts";
import { DECISION } from "../core/store.ts";
import { generator } from "../fixtures/random-models.ts";
import { compile } from "../model/compile.ts";

const SEEDS = 20 * Number(process.env.PROPERTY_SCALE ?? 1);

/** Makes random decisions in all the solvers alike, and takes some back. `look` hears each one's outcome. */
function wander(solvers, { int, pick }, look) {
  const { store } = solvers[0];
  const moments = [];
  const settle = () => solvers.map((solver) => solver.propagate(Infinity));
  if (solvers[0].isInfeasible || settle().includes("conflict")) return;
  for (let step = 0; step < 60; step++) {
    const open = [...store.lower.keys()].filter(
      (view) => store.lower[view] + store.lower[view ^ 1] < 0,
    );
    let isOver = open.length === 0;
    if (!isOver) {
      const view = pick(open);
      const bound = int(store.lower[view] + 1, -store.lower[view ^ 1]);
      moments.push(solvers.map(({ store: own }) => [own.now, own.reasons.size]));
      for (const solver of solvers) solver.store.raise(view, bound, DECISION, 0);
      const outcomes = settle();
      look(outcomes);
      isOver = outcomes[0] === "conflict";
    }
    if (moments.length === 0 || !(isOver || int(0, 4) === 0)) continue;
    const [moment] = moments.splice(int(0, moments.length - 1));
    solvers.forEach((solver, at) => solver.unwind(...moment[at]));
  }
}

test("differences that are woken only at need reach the fixpoint of those that are always woken", () => {
  let saved = 0;
  for (let seed = 0; seed < 3 * SEEDS; seed++) {
    const random = generator(seed);
    const { int, list, pick } = random;
    const step = 10 ** (seed % 9);
    const model = (m) => {
      const x = m.ints(5, -10 * step, 10 * step);
      const side = () => pick(x).times(pick([1, 1, -1]));
      const difference = () =>
        side()
          .plus(int(-6 * step, 6 * step))
          .le(side());
      for (let rule = 0; rule < 8; rule++) m.require(m.or(list(rule === 0 ? 1 : 2, 2, difference)));
    };
    const { network } = compile(model, undefined, false);
    const solvers = [true, false].map((learns) => new Solver(network, network.lower, learns));
    wander(solvers, random, ([filtered, plain]) => {
      expect(filtered, `seed ${seed}`).toBe(plain);
      if (plain === "fixpoint")
        expect(solvers[0].store.lower, `seed ${seed}`).toEqual(solvers[1].store.lower);
    });
    if (solvers[0].work < solvers[1].work) saved++;
  }
  expect(saved).toBeGreaterThan(2 * SEEDS);
});

test("a large table keeps just the values that have a row, whatever it saw before", () => {
  let narrowed = 0;
  for (let seed = 0; seed < SEEDS / 4; seed++) {
    const random = generator(seed);
    const rows = random.list(1100, 1500, () => random.list(4, 4, () => random.int(0, 14)));
    const { network, variables } = compile(
      (m) => m.require(m.table(m.ints(4, 0, 14), rows)),
      undefined,
      false,
    );
    expect(network.propagators.map(({ constructor }) => constructor.name)).toEqual(["Table"]);
    const [solver, plain] = [network, Object.create(network, { propagators: { value: [] } })].map(
      (own) => new Solver(own, network.lower, true),
    );
    const valuesIn = ({ store }) =>
      variables.map((operand) =>
        network.values(operand).filter((value) => !store.isFalse(network.equals(operand, value))),
      );
    wander([solver, plain], random, ([outcome]) => {
      const allowed = valuesIn(plain);
      const left = rows.filter((row) => row.every((value, at) => allowed[at].includes(value)));
      expect(outcome, `seed ${seed}`).toBe(left.length > 0 ? "fixpoint" : "conflict");
      if (left.length === 0) return;
      const supported = allowed.map((values, at) =>
        values.filter((value) => left.some((row) => row[at] === value)),
      );
      expect(valuesIn(solver), `seed ${seed}`).toEqual(supported);
      if (String(supported) !== String(allowed)) narrowed++;
    });
  }
  expect(narrowed).toBeGreaterThan(SEEDS);
});
