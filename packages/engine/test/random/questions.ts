// The questions that are put to a random program. Each gives what it got and what that must be.
// It calls `pause` wherever the caller has control, and hands each solution to `keep`.
import {
  best,
  count,
  createSearch,
  cursor,
  evaluate,
  explore,
  sample,
  semirings,
  solutions,
  solve,
} from "backtrail";

const ascending = (numbers) => numbers.toSorted((one, other) => one - other);
const costs = ({ solutions }) => ascending([...solutions.values()].map(({ cost }) => cost));
const paths = ({ solutions }) => [...solutions.keys()];
const always = () => true;
const hasObjective = ({ objective }) => objective !== "none";

const counting =
  (strategy) =>
  ({ problem, input, truth }) => [count(problem, input, { strategy }).count, truth.solutions.size];

const listing =
  (strategy, most) =>
  ({ problem, input, truth, keep }) => {
    const found = [];
    for (const solution of solutions(problem, input, { strategy }))
      if (found.push(keep(solution)) === most) break;
    return [found, paths(truth).slice(0, most)];
  };

const solving =
  (strategy) =>
  ({ problem, input, truth, keep }) => {
    const result = solve(problem, input, { strategy, onImproved: keep });
    if (result.answer) keep(result);
    const status = !truth.solutions.size ? "infeasible" : problem.minimize ? "optimal" : "solved";
    return [`${result.status} ${result.cost}`, `${status} ${costs(truth)[0]}`];
  };

/** It proves nothing, but what it sees and finds must be right. */
const stopping =
  (strategy, nodes) =>
  ({ problem, input, keep }) => {
    const result = solve(problem, input, { strategy, limit: { nodes }, onImproved: keep });
    if (result.answer) keep(result);
    return [];
  };

const ranking =
  (strategy) =>
  ({ problem, input, truth, keep }) => {
    const found = best(problem, input, 3, { strategy }).solutions;
    found.forEach(keep);
    return [found.map(({ cost }) => cost), costs(truth).slice(0, 3)];
  };

function sampling({ problem, input, truth, keep }) {
  const result = sample(problem, input, 2);
  result.solutions?.forEach(keep);
  return [result.count ?? 0, truth.solutions.size];
}

function folding({ problem, input, truth }) {
  return [evaluate(problem, input, semirings.count()).value, truth.solutions.size];
}

function exploring({ problem, input, truth, traits, keep, pause }) {
  const { size, optimal, states } = explore(problem, input);
  pause();
  let listed = 0;
  for (const _ of states()) if (listed++ < 9) pause();
  // Paths are found again by their keys. Two states that such a key merges may go on to unlike ones.
  const mergesObjects = ["objects", "function"].includes(traits.key) && size < truth.places.length;
  if (mergesObjects)
    return [
      [listed, optimal?.cost],
      [size, costs(truth)[0]],
    ];
  const found = Array.from(optimal?.paths() ?? [], keep);
  const isLeast = (path) => truth.solutions.get(path).cost === costs(truth)[0];
  const sizes = { none: truth.places.length, place: new Set(truth.places).size };
  return [
    [size, listed, ascending(found)],
    [sizes[traits.key] ?? size, size, ascending(paths(truth).filter(isLeast))],
  ];
}

function walking({ problem, input, truth, traits, keep, pause }) {
  const place = cursor(problem, input);
  // A long program makes too many calls to check the input after each.
  let calls = 0;
  const call = (result) => {
    if (traits.size !== "long" || calls++ % 50 === 0) pause();
    return result;
  };
  const visit = () => {
    if (call(place.isGoal())) return [keep({ answer: place.answer() })];
    return call(place.moves()).flatMap((move, index) => {
      // A move that was taken back must be as good as new.
      if (index === 1 && place.push(move)) place.pop();
      if (!call(place.push(move))) return [];
      const below = visit();
      call(place.pop());
      return below;
    });
  };
  return [visit(), paths(truth)];
}

function takingTurns({ problem, input, truth, traits, pause }) {
  const searches = [0, 1].map(() => createSearch(problem, input, { question: "count" }));
  const nodes = traits.size === "long" ? 500 : 4;
  while (searches.filter((search, at) => !search.step(nodes + at)).length > 0) pause();
  return [searches.map(({ result }) => result.count), searches.map(() => truth.solutions.size)];
}

/** Each with its name, and the programs that it suits. */
export const QUESTIONS = [
  ...["dfs", "dp", "auto"].flatMap((strategy) => [
    [`count by ${strategy}`, counting(strategy), always],
    [`solutions by ${strategy}`, listing(strategy), always],
    [`best by ${strategy}`, ranking(strategy), hasObjective],
  ]),
  ...["dfs", "dp", "astar", "idastar", "beam", "lds", "restarts", "auto"].map((strategy) => [
    `solve by ${strategy}`,
    solving(strategy),
    strategy.endsWith("astar") ? hasObjective : always,
  ]),
  ["solve by bfs", solving("bfs"), (traits) => !hasObjective(traits)],
  ["solve by anneal", stopping("anneal", 30), hasObjective],
  ["solve, stopped by a limit", stopping("auto", 5), always],
  ["solutions, left after two", listing("auto", 2), always],
  ["sample", sampling, always],
  ["evaluate", folding, always],
  ["explore", exploring, ({ objective }) => objective === "cost"],
  ["cursor", walking, always],
  ["two searches in turns", takingTurns, always],
];
