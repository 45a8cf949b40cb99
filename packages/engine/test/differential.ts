// Holds the engine to plain recursion on one random program.
import { createContext, Script } from "node:vm";
import { ProblemError } from "backtrail";
import { allowChecks, allowCompiling } from "#engine";
import { indexOf, nameOf, pathAfter, program } from "./programs.ts";
import { byRecursion, sightName } from "./random/oracles.ts";
import { QUESTIONS } from "./random/questions.ts";
import { written } from "./random/restorings.ts";
import { describe, snapshot } from "./random/sight.ts";
import { traitsOf } from "./random/traits.ts";
import { choose, dice } from "./random/values.ts";

class Difference extends Error {}
const PLANNED = new Error("a callback failed, as planned");

function compare(what, got, wanted) {
  if (String(got) !== String(wanted))
    throw new Difference(`${what}\n  got    ${String(got)}\n  wanted ${String(wanted)}`);
}

/** Two runs of one problem object, since nothing may depend on an earlier one. */
export function runsOf(seed, traits) {
  const roll = dice(seed, 9);
  const suited = QUESTIONS.filter(([, , suits]) => suits(traits));
  return [0, traits.inputs.length - 1].map((which) => {
    const [name, ask] = choose(roll, suited);
    return { name, ask, which, throwsAt: roll(12) === 0 ? 1 + roll(6) : 0 };
  });
}

function checkSolution({ answer, moves, cost }, truth) {
  const wanted = truth.solutions.get(answer.path);
  const at = `at ${nameOf(answer.path)}`;
  if (!wanted) throw new Difference(`there is no solution ${at}`);
  compare(`answer saw another state ${at}`, answer.text, wanted.text);
  compare(`the answer did not keep its objects ${at}`, describe(answer.objects), wanted.objects);
  if (!moves) return;
  compare(`the cost is wrong ${at}`, cost, wanted.cost);
  compare("the moves are wrong", nameOf(moves.map(indexOf).reduce(pathAfter, 0)), at.slice(3));
}

function firstDifference(seed, traits, withDrafts) {
  let truth, fuse, misseen;
  const burn = () => {
    if (--fuse === 0) throw PLANNED;
  };
  const made = program(seed, traits, (path, index, text) => {
    const name = sightName(path, index);
    // It is kept for later, since the engine might catch a throw.
    if (text !== truth.sights.get(name)) misseen ??= [name, text, truth.sights.get(name)];
    burn();
  });
  // This throws with the changes made. Under `undo`, nothing could take them back.
  const { apply } = made.problem;
  made.problem.apply = (state, move, data) => apply(state, move, data) ?? burn();
  const problem = written(made, traits.restoring, withDrafts);
  const inputs = traits.inputs.map((_, which) => made.makeInput(which));
  const truths = inputs.map((_, which) => byRecursion(seed, traits, which));

  function run({ ask, which, throwsAt }) {
    [truth, fuse] = [truths[which], throwsAt];
    const input = inputs[which];
    const isIntact = snapshot([input, made.globals]);
    const pause = (when = "while the caller has control") => {
      if (!isIntact()) throw new Difference(`the input is changed ${when}`);
    };
    const kept = [];
    const keep = (solution) => {
      pause();
      kept.push(solution);
      return solution.answer.path;
    };
    let outcome = [];
    try {
      outcome = ask({ problem, input, truth, traits, keep, pause });
    } catch (error) {
      const isRefusal = traits.gainsHidden && error instanceof ProblemError;
      if (error !== PLANNED && !isRefusal) throw error;
      if (isRefusal) misseen = undefined;
      pause("after a throw");
    }
    if (misseen) compare(`a callback saw another state ${misseen[0]}`, misseen[1], misseen[2]);
    pause("after the run");
    for (const solution of kept) checkSolution(solution, truth);
    compare("the result is wrong", outcome[0], outcome[1]);
  }

  for (const [turn, plan] of runsOf(seed, traits).entries()) {
    try {
      run(plan);
    } catch (error) {
      const what = error instanceof Difference ? error.message : `it threw ${error.stack}`;
      return `seed ${seed}, run ${turn + 1}, ${plan.name}: ${what}`;
    }
  }
  return undefined;
}

// A badly restored list can lead into itself, and only a script's timeout ends such a loop.
const [script, context] = [new Script("work()"), createContext()];
const withinTime = (work) =>
  script.runInContext(Object.assign(context, { work }), { timeout: 20_000 });

/** `hidden` is that of `traitsOf`. */
export function disagreement(seed, { withDrafts, hidden, checks = hidden } = {}) {
  const traits = traitsOf(seed, { hidden });
  allowCompiling(traits.loop === "private");
  // Only the first nodes are sure to be looked at by reflection.
  allowChecks(Boolean(checks));
  try {
    return withinTime(() => firstDifference(seed, traits, withDrafts));
  } catch (error) {
    if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return `seed ${seed}: it does not end`;
  } finally {
    allowCompiling(true);
    allowChecks(true);
  }
}
