import { best, count, cursor, evaluate, semirings, solutions, solve } from "backtrail";
import { bruteForce, describe, program } from "./programs.ts";

function byCursor(place) {
  if (place.isGoal()) return [place.answer()];
  return place.moves().flatMap((move) => {
    if (!place.push(move)) return [];
    const below = byCursor(place);
    place.pop();
    return below;
  });
}

const answers = (found) => Array.from(found, ({ answer }) => answer).join("\n");
const least = (all) => Math.min(...all.map(({ cost }) => cost));
const solving = (strategy) => [
  `solve by ${strategy}`,
  (problem, input) => solve(problem, input, { strategy }).cost ?? Infinity,
  least,
];

/** Each with what it gives, and what that must be, given all the solutions. */
const QUESTIONS = [
  ["solutions", (problem, input) => answers(solutions(problem, input)), answers],
  [
    "solutions by dp",
    (problem, input) => answers(solutions(problem, input, { strategy: "dp" })),
    answers,
  ],
  ["cursor", (problem, input) => byCursor(cursor(problem, input)).join("\n"), answers],
  ["count", (problem, input) => Number(count(problem, input).count), (all) => all.length],
  [
    // No answer leaves, so nothing but the routine audits can notice a change.
    "evaluate",
    (problem, input) => {
      const sum = {
        ...semirings.count(),
        finalWeight: (state) => BigInt(problem.minimize.score(state)),
      };
      return Number(evaluate(problem, input, sum).value);
    },
    (all) => all.reduce((sum, { cost }) => sum + cost, 0),
  ],
  [
    "best by dp",
    (problem, input) =>
      best(problem, input, 3, { strategy: "dp" })
        .solutions.map(({ cost }) => cost)
        .join(),
    (all) =>
      all
        .map(({ cost }) => cost)
        .sort((one, other) => one - other)
        .slice(0, 3)
        .join(),
  ],
  ...["dfs", "astar", "beam", "idastar", "lds", "restarts", "auto"].map(solving),
];

/** Puts two questions to one program, since the second run builds on what the first has found. */
export function disagreement(seed) {
  const all = bruteForce(seed);
  const { problem, input, constants } = program(seed);
  const untouched = () => describe([input, constants.map((constant) => Object.values(constant))]);
  const before = untouched();
  for (const turn of [0, 1]) {
    const [label, ask, expected] =
      QUESTIONS[(Math.floor(seed / 2) * (1 + 3 * turn) + 4 * turn) % QUESTIONS.length];
    const name = String(label);
    try {
      if (ask(problem, input) !== expected(all)) return `seed ${seed}: ${name} is wrong`;
    } catch (error) {
      return `seed ${seed}: ${name} threw ${error.stack ?? error.constructor.name}`;
    }
    if (untouched() !== before) return `seed ${seed}: ${name} changed the input`;
  }
  return undefined;
}
