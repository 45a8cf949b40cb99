import { Random, solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import { expect, test } from "vitest";
import { leastOf } from "../../core/compiled.ts";
import { randomShop, SPELLINGS } from "../../fixtures/random-shops.ts";
import { compile } from "../../model/compile.ts";
import { Tree } from "../../tree.ts";
import { schedules } from "./kind.ts";
import { modesOf } from "./modes.ts";
import { Moves } from "./moves.ts";
import { Plan } from "./plan.ts";
import { readShop } from "./reader.ts";
import { Tabu } from "./tabu.ts";

const SEEDS = 15 * Number(process.env.PROPERTY_SCALE ?? 1);
const PLAIN = { sharing: "plain", besides: "nothing" };

function finished(steps) {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

function settingOf(build, seed) {
  const compiled = compile(build, undefined, false);
  const tree = new Tree(compiled);
  return { compiled, tree, root: tree.first, hints: [], random: new Random(seed) };
}

const stateOf = ({ cost, excess, shop }) =>
  [cost, Math.round(excess), ...shop.operations.map(({ start }) => start)].join();

test("what moves and their undoing keep up is what is worked out afresh", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const setting = settingOf(randomShop(seed), seed);
    const plan = new Plan(finished(readShop(setting)));
    const moves = new Moves(plan, setting.random);
    plan.refresh();
    for (let move = 0; move < 40; move++) {
      moves.make();
      if (plan.update(setting.random.index(100)) && move % 3 > 0) plan.commit();
      else plan.rollback();
      if (move % 5 > 0) continue;
      const kept = stateOf(plan);
      plan.refresh();
      expect(stateOf(plan), `seed ${seed}`).toBe(kept);
    }
  }
});

test("each plan that it keeps holds under the propagators, at the cost that it gave", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const isDecimal = seed % 5 === 0;
    const setting = settingOf(
      randomShop(seed, isDecimal ? { unit: 0.75, ending: "term" } : {}),
      seed,
    );
    const { compiled, tree } = setting;
    const structure = finished(schedules(setting));
    let least = Infinity;
    for (let step = 0; step < 600; step++) {
      if (step % 200 === 0) structure.begin(undefined);
      else structure.step(step % 7);
      if (structure.cost >= least) continue;
      least = structure.cost;
      structure.keep();
      const state = tree.initial(structure.proposal());
      expect(tree.isGoal(state), `seed ${seed}`).toBe(true);
      expect(leastOf(compiled.objectives[0], state.lower), `seed ${seed}`).toBe(Math.floor(least));
    }
    expect(least, `seed ${seed}`).toBeLessThan(Infinity);
  }
});

test("tabu search takes a plain shop however it is spelt, and its makespan is the plan's", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const aiming = seed % 2 ? "makespan" : "bound";
    const setting = settingOf(randomShop(seed, { ...PLAIN, aiming }), seed);
    const plan = new Plan(finished(readShop(setting)));
    plan.refresh();
    const tabu = new Tabu(plan, modesOf(plan), setting.random);
    tabu.load();
    for (let step = 0; step < 30; step++) {
      tabu.step();
      plan.refresh();
      expect(plan.dawn + tabu.makespan, `seed ${seed}`).toBe(plan.cost);
    }
  }
});

test.each(Object.keys(SPELLINGS.sharing))(
  "local search finds what the dives prove best: %s",
  (sharing) => {
    const shop = constraints(randomShop(1, { jobs: 4, sharing, aiming: "tardiness" }));
    const proved = solve(shop);
    const found = solve(shop, undefined, { strategy: "local", limit: { nodes: 1500 } });
    expect([proved.status, found.cost]).toEqual(["optimal", proved.cost]);
  },
);

test("every step counts as work, even where the critical path leaves no move", () => {
  const setting = settingOf((m) => {
    const tasks = Array.from({ length: 60 }, () => ({ start: m.int(0, 999), duration: 5 }));
    m.require(m.noOverlap(tasks));
    m.minimize(m.max(tasks.map(({ start }) => start.plus(5))));
  }, 1);
  const structure = finished(schedules(setting));
  structure.begin(undefined);
  const { work } = structure;
  structure.step(0);
  expect(structure.work).toBeGreaterThan(work);
});

test("gives up the long jobs, so that all the short ones are on time", () => {
  const shop = constraints((m) => {
    const jobs = Array.from({ length: 24 }, (_, job) =>
      [0, 1, 2, 3].map(() => ({ start: m.int(0, 5000), duration: job % 2 ? 5 : 40 })),
    );
    for (const at of jobs[0].keys()) m.require(m.noOverlap(jobs.map((job) => job[at])));
    for (const job of jobs) {
      const ends = job.map(({ start, duration }) => start.plus(duration));
      job.slice(1).forEach(({ start }, at) => m.require(start.ge(ends[at])));
      m.prefer(ends[3].le(5 * (12 + 3)), 1);
    }
  });
  const limit = { nodes: 20_000, cost: 12 };
  expect(solve(shop, undefined, { strategy: "local", limit }).cost).toBe(12);
});
