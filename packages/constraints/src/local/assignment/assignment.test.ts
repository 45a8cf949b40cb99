import { Random, solve } from "backtrail";
import { constraints, session } from "backtrail/constraints";
import { describe, expect, test } from "vitest";
import { randomModel, unlessRefused } from "../../fixtures/random-models.ts";
import { compile } from "../../model/compile.ts";
import { Tree } from "../../tree.ts";
import { assignments } from "./kind.ts";

const SEEDS = 60 * Number(process.env.PROPERTY_SCALE ?? 1);
const range = (length) => Array.from({ length }, (_, at) => at);
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const locally = (nodes) => ({ strategy: "local", limit: { nodes } });

/** Equations that define variables, in chains and in circles, and a rule of any kind. */
function drawn(seed) {
  return randomModel(seed, ({ rule, term, variable }, { list }) => [
    rule(1),
    ...list(0, 2, () => {
      const [left, right] = [variable(), term(1)];
      return {
        state: (m, x) => left.state(m, x).eq(right.state(m, x)),
        value: (values) => left.value(values) === Number(right.value(values)),
      };
    }),
  ]);
}

function bestOf({ solutions, objective, sense }) {
  const costs = solutions
    .map((values) => Number(objective.value(values)))
    .filter((cost) => !Number.isNaN(cost));
  return costs.length > 0 ? (sense === "minimize" ? Math.min : Math.max)(...costs) + 0 : undefined;
}

function structureOf(build, input) {
  const compiled = compile(build, input, false);
  const tree = new Tree(compiled);
  if (!tree.first) return {};
  const steps = assignments({
    compiled,
    root: tree.first,
    hints: [],
    random: new Random(1),
  });
  for (let step = steps.next(); ; step = steps.next())
    if (step.done) return { compiled, tree, structure: step.value };
}

describe("on random models", () => {
  test("each plan that it takes for a solution is one, at the cost that it says", () => {
    let checked = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      unlessRefused(() => {
        const { compiled, tree, structure } = structureOf(drawn(seed).build, { optimizes: true });
        structure?.begin(undefined);
        for (let move = 0; structure && move < 300; move++) {
          structure.step(move % 5);
          if (structure.cost === Infinity || move % 20 > 0) continue;
          structure.keep();
          const state = tree.initial(structure.proposal());
          const { high, low, scale } = compiled.objectives[0];
          expect(tree.isGoal(state), `seed ${seed}`).toBe(true);
          expect(
            scale * (state.lower[high.view] + high.offset) + state.lower[low.view] + low.offset,
          ).toBe(structure.cost + 0);
          checked++;
        }
      });
    }
    expect(checked).toBeGreaterThan(SEEDS);
  });

  test("local gives no false solution, bound or proof, and nearly always the best", () => {
    let [solvable, best] = [0, 0];
    for (let seed = 0; seed < SEEDS; seed++) {
      const model = drawn(seed);
      const optimum = bestOf(model);
      const sign = model.sense === "minimize" ? 1 : -1;
      unlessRefused(() => {
        const { status, answer, cost, bound } = solve(
          constraints(model.build),
          { optimizes: true },
          locally(300),
        );
        if (answer) expect(model.solutions, `seed ${seed}`).toContainEqual(answer);
        if (answer) expect(cost).toBe(Number(model.objective.value(answer)) + 0);
        if (status !== "stopped") expect(cost, `seed ${seed}`).toBe(optimum);
        if (bound !== undefined && optimum !== undefined)
          expect(sign * bound).toBeLessThanOrEqual(sign * optimum);
        solvable += Number(optimum !== undefined);
        best += Number(optimum !== undefined && cost === optimum);
      });
    }
    expect(best).toBeGreaterThan(0.9 * solvable);
  });
});

describe("local", () => {
  test("finds a rota that leaves no slack", () => {
    const SHIFTS = ["early", "late", "night"];
    const week = constraints((m) => {
      const rows = range(21).map(() => range(7).map(() => m.oneOf(["off", ...SHIFTS])));
      for (const row of rows) m.require(m.count(row, "off").ge(1));
      for (const day of range(7))
        for (const shift of SHIFTS)
          m.require(
            m
              .count(
                rows.map((row) => row[day]),
                shift,
              )
              .ge(6),
          );
      return rows;
    });
    const { answer } = solve(week, undefined, locally(20_000));
    expect(answer.map((row) => row.filter((cell) => cell === "off").length)).toEqual(
      range(21).map(() => 1),
    );
  });

  const price = (person, job) => (person - ((job * 5) % 12)) ** 2 / 4 + 1;
  const matching = (m) => {
    const does = range(12).map(() => range(12).map(() => m.bool()));
    for (const at of range(12)) {
      m.require(m.count(does[at]).eq(1));
      m.require(m.count(does.map((row) => row[at])).le(1), `job ${at}`);
    }
    const bill = m.int(0, 10_000);
    m.require(
      m
        .sum(
          does.flat(),
          range(144).map((at) => 4 * price(Math.floor(at / 12), at % 12)),
        )
        .eq(bill),
    );
    m.minimize(bill.times(0.25));
    return does;
  };

  test("moves one variable for a row of yes-or-no variables, and none for a total", () => {
    expect(structureOf(matching).structure.kept).toHaveLength(12);
    expect(solve(constraints(matching), undefined, locally(5000)).cost).toBe(12);
  });

  test("keeps to a session's labelled rules and picks", () => {
    const office = session(constraints(matching));
    const [first] = office.variables;
    const picks = [first[5].or(first[10])];
    expect(office.solve(picks, locally(5000)).cost).toBe(office.solve(picks).cost);
    expect(office.solve([], locally(5000)).cost).toBe(12);
  });

  test("minds later ranks", () => {
    const { structure, compiled, tree } = structureOf((m) => {
      const xs = m.ints(30, 0, 9);
      m.minimize([m.count(xs.map((x) => x.lt(4))), m.sum(xs)]);
      m.require(m.sum(xs).ge(125));
      return xs;
    });
    for (let move = 0; move < 20_000; move++) structure.step(0);
    structure.keep();
    const answer = compiled.read(tree.initial(structure.proposal()).lower);
    expect([Math.min(...answer), total(answer)]).toEqual([4, 125]);
  });

  test("finds its way in wide domains", () => {
    const targets = range(10).map((at) => 1000 + 99_991 * at);
    const spaced = constraints((m) => {
      const xs = m.ints(10, 0, 1_000_000);
      for (const at of range(9)) m.require(xs[at + 1].minus(xs[at]).ge(50_000));
      m.minimize(m.sum(xs.map((x, at) => m.abs(x.minus(targets[at])))));
      return xs;
    });
    expect(solve(spaced, undefined, locally(10_000)).cost).toBeLessThan(1000);
  });
});

test("local answers a model that leaves it nothing to move", () => {
  const forced = constraints((m) => {
    const next = m.ints(2, 0, 1);
    m.require(m.circuit(next));
    return next;
  });
  expect(solve(forced, undefined, locally(1000)).answer).toEqual([1, 0]);
  const single = constraints(
    (m) => m.routes(["shop"], { depot: "home", distance: () => 1 }).rounds,
  );
  expect(solve(single, undefined, locally(1000)).answer).toEqual([["shop"]]);
});
