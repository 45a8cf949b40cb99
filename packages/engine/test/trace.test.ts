// Each thing that a trace says is checked against the graph itself, with no engine.
import fc from "fast-check";
import { expect, test } from "vitest";
import { count, solve } from "backtrail";
import { refusal, Replay, strategiesOf, trace } from "#engine";
import queens from "../../problems/src/queens/plugin.ts";
import { cases, KINDS, pathProblem } from "./graphs.ts";
import { inBothLoops } from "./modes.ts";

const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const EPSILON = 1e-6;

/** The passes of a run, each a list of nodes that know their parent, children and exit. */
function record(problem, input, options) {
  const passes = [];
  const path = [];
  const onNode = (event) => {
    if (event.depth === 0) passes.push([]);
    path.length = event.depth;
    const node = { ...event, parent: path.at(-1), children: [] };
    node.parent?.children.push(node);
    passes.at(-1).push(node);
    path.push(node);
  };
  const search = trace(problem, input, options, onNode, {
    onExit: (exit) => (path[exit.depth].exit = exit),
  });
  while (!search.step(7));
  return { passes, result: search.result };
}

const lineOf = (node) => (node ? [...lineOf(node.parent), node] : []);

function placeOf({ parent, index }, { nodes }, { objective }) {
  if (!parent) return { at: 0, fuel: 0, worst: 0, sum: 0, step: undefined };
  const { at, fuel, worst, sum } = parent.place;
  const edge = nodes[at].edges[index];
  return {
    at: edge.to,
    fuel: fuel + edge.fuel,
    worst: objective === "score" ? Math.max(worst, edge.cost) : 0,
    sum: objective === "sum" ? sum + edge.cost : 0,
    step: { sum: edge.cost, score: 0, none: 1 }[objective],
  };
}

/** The costs of the goals below a place, by paths that pass no node of the graph twice. */
function costsBelow({ at, fuel, worst, sum }, graph, objective, seen = []) {
  const { isGoal, last, edges } = graph.nodes[at];
  if (fuel > graph.tank || seen.includes(at)) return [];
  if (isGoal) return [objective === "sum" ? sum + last : worst];
  return edges.flatMap(({ to, cost, fuel: used }) => {
    const next = { at: to, fuel: fuel + used, worst: Math.max(worst, cost), sum: sum + cost };
    return costsBelow(next, graph, objective, [...seen, at]);
  });
}

const isSame = (one, other) =>
  ["at", "fuel", "worst"].every((field) => one.place[field] === other.place[field]);

/** Gives the names of what it has checked. */
function audit({ passes }, graph, shape, { question }) {
  const { sign, objective } = shape;
  const optimises = objective !== "none" && question === "solve";
  const beats = (one, other) => sign * one < sign * other - EPSILON;
  const checked = [];
  // A search that begins again keeps the solution that it had.
  let best;

  function checkCut(node, { threshold }) {
    const below = costsBelow(node.place, graph, objective);
    if (optimises) expect(below.filter((cost) => beats(cost, node.bound))).toEqual([]);
    else expect(node.bound).toBe(node.depth);
    if (node.cut === "hopeless") expect(below).toEqual([]);
    else if (node.cut === "best") expect(beats(node.bound, best ?? sign * Infinity)).toBe(false);
    else if (node.cut === "free") expect(node.place.step).toBe(0);
    else expect((optimises ? sign : 1) * (node.bound - threshold)).toBeGreaterThan(0);
    checked.push(node.cut);
  }

  function checkReuse(node, earlier) {
    if (!node.rival) {
      expect(earlier.some((other) => other.exit && isSame(node, other))).toBe(true);
      return checked.push("memoised");
    }
    const { place, outcome } = earlier[node.rival.node];
    expect([outcome, place.at, place.worst]).toEqual(["open", node.place.at, node.place.worst]);
    expect(beats(node.place.sum, place.sum)).toBe(false);
    expect(Math.sign(node.place.fuel - place.fuel)).toBe(node.rival.dominates ? 1 : 0);
    return checked.push(node.rival.dominates ? "dominated" : "transposed");
  }

  function checkMoves(node, pass) {
    const { length } = graph.nodes[node.place.at].edges;
    const tried = new Set(node.children.map(({ index }) => index)).size;
    expect(tried).toBe(node.children.length);
    if (!node.exit) {
      expect(lineOf(pass.at(-1))).toContain(node);
      return checked.push("left open");
    }
    const { moves = length - tried, why, best: then } = node.exit.skipped ?? { moves: 0 };
    expect(tried + moves).toBe(length);
    if (why === "best") {
      const below = costsBelow(node.place, graph, objective);
      expect([node.bound, ...below].filter((cost) => beats(cost, then))).toEqual([]);
    } else if (why) {
      // Lazy moves are not known to be none until the node is entered.
      const isEntered = ({ outcome, children }) =>
        shape.lazy ? outcome === "open" : children.length > 0;
      const entered = (each) => each.children.filter(isEntered);
      const strayed = lineOf(node).map((each) =>
        each.parent ? entered(each.parent).indexOf(each) : 0,
      );
      const spent = strayed.reduce((sum, each) => sum + each, entered(node).length);
      expect(spent).toBeGreaterThan(pass[0].discrepancies);
    }
    return checked.push(why ? `skipped for ${why}` : length === 0 ? "no move" : "exhausted");
  }

  for (const pass of passes) {
    for (const node of pass) node.place = placeOf(node, graph, shape);
    pass.forEach((node, number) => {
      const { at, fuel, sum, worst } = node.place;
      const { isGoal, last } = graph.nodes[at];
      expect(node.outcome === "dead-end").toBe(fuel > graph.tank);
      if (node.outcome === "dead-end") return;
      expect([KINDS[shape.kind].get(node.state), node.state.fuel]).toEqual([at, fuel]);
      expect(node.outcome === "goal").toBe(isGoal);
      expect(node.best).toEqual(best === undefined ? best : expect.closeTo(best, 6));
      if (node.outcome === "open") checkMoves(node, pass);
      if (node.outcome === "cut") checkCut(node, pass[0]);
      if (node.outcome === "reused") checkReuse(node, pass.slice(0, number));
      if (node.outcome === "cycle") {
        expect(lineOf(node.parent).some((other) => isSame(node, other))).toBe(true);
        checked.push("cycle");
      }
      if (!isGoal || !optimises) return;
      const cost = objective === "sum" ? sum + last : worst;
      expect(node.cost).toBeCloseTo(cost, 6);
      // Sums of fractions that tie may differ by rounding, either way.
      if (best === undefined || beats(cost, best) || beats(best, cost) || !shape.floats)
        expect(node.improves).toBe(best === undefined || beats(cost, best));
      if (node.improves) best = cost;
    });
  }
  return checked;
}

/** Every way to ask for a tree of this problem. */
function askings(problem) {
  return ["solve", "count"].flatMap((question) =>
    strategiesOf(problem)
      .filter(({ name, isTraced }) => isTraced && !refusal(problem, question, name))
      .map(({ name }) => ({ question, strategy: name })),
  );
}

inBothLoops((loop) => {
  test("a trace says truly why each branch ends", () => {
    const checked = new Set();
    fc.assert(
      fc.property(cases, fc.nat(40), ([shape, graph], dice) => {
        const problem = pathProblem(shape);
        for (const asking of askings(problem)) {
          const shuffle = asking.question === "solve" && asking.strategy !== "dp" && dice % 3 === 0;
          const options = {
            ...asking,
            seed: dice,
            ...(shuffle && { shuffle }),
            limit: { nodes: dice < 8 ? dice + 1 : 400 },
          };
          const run = record(problem, graph, options);
          const { question, ...rest } = options;
          const { stats, status, cost } = { solve, count }[question](problem, graph, rest);
          expect([run.passes.flat().length, run.result.status, run.result.cost]).toEqual([
            stats.nodes,
            status,
            cost,
          ]);
          for (const name of audit(run, graph, shape, options)) checked.add(name);
        }
      }),
      { seed: loop.length, numRuns: 150 * SCALE },
    );
    expect([...checked].sort((one, other) => one.localeCompare(other))).toEqual([
      "best",
      "cycle",
      "dominated",
      "exhausted",
      "hopeless",
      "left open",
      "memoised",
      "no move",
      "skipped for best",
      "skipped for discrepancies",
      "threshold",
      "transposed",
    ]);
  });

  test("a replay by indexes meets the trace's moves and states", () =>
    fc.assert(
      fc.property(cases, fc.nat(), ([shape, graph], seed) => {
        const problem = pathProblem(shape);
        const replay = new Replay(problem, graph);
        const options = { strategy: "dfs", shuffle: true, seed, limit: { nodes: 60 } };
        for (const node of record(problem, graph, options).passes[0].slice(1)) {
          while (replay.depth >= node.depth) replay.pop();
          expect(replay.move(node.index)).toBe(node.move);
          expect(replay.push(node.index)).toBe(node.outcome !== "dead-end");
          if (node.outcome === "dead-end") continue;
          const { get } = KINDS[shape.kind];
          expect(replay.look((state, moves) => [get(state), moves.length])).toEqual([
            get(node.state),
            node.depth,
          ]);
          expect(replay.solution()?.cost).toBe(node.outcome === "goal" ? node.cost : undefined);
        }
      }),
      { seed: loop.length, numRuns: 60 * SCALE },
    ));
});

test("the last node of a pass that is given up is left open, with its moves untried", () => {
  const { passes } = record(queens.problem, 12, { strategy: "restarts", seed: 0 });
  const last = passes[0].at(-1);
  const columns = lineOf(last)
    .slice(1)
    .map(({ move }) => Math.log2(move));
  const free = Array.from({ length: 12 }, (_, column) => column).filter((column) =>
    columns.every((other, row) => ![0, columns.length - row].includes(Math.abs(other - column))),
  );
  expect([passes[0].length, free.length]).toEqual([256, 2]);
  expect([last.outcome, last.exit]).toEqual(["open", undefined]);
});
