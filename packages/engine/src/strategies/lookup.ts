import { checkCustomStrategy } from "../contract/define.ts";
import { UsageError } from "../contract/errors.ts";
import { unknownName } from "../contract/nearest.ts";
import type { Question } from "../contract/plugin.ts";
import type { AnyProblem } from "../contract/problem.ts";
import type { CustomStrategy } from "../contract/strategy.ts";
import { objectiveOf } from "../model/model.ts";
import { auto } from "./auto.ts";
import { BUILT_IN } from "./built-in.generated.ts";
import { custom } from "./custom.ts";
import type { StrategyDefinition } from "./definition.ts";

export type Asked = Question | "evaluate";
export type Answering<Question extends Asked> = StrategyDefinition &
  Required<Pick<StrategyDefinition, Question>>;

/** The built-in strategies and then the problem's own, without `auto`. */
export function strategiesOf({ strategies = [] }: AnyProblem): StrategyDefinition[] {
  const builtIn = BUILT_IN.filter(({ name }) => !strategies.some((own) => own.name === name));
  return [...builtIn, ...strategies.map(custom)];
}

function find(problem: AnyProblem, given: string | CustomStrategy): StrategyDefinition {
  if (given === "auto") return auto;
  if (typeof given !== "string") {
    checkCustomStrategy(given);
    return custom(given);
  }
  const all = strategiesOf(problem);
  const found = all.find(({ name }) => name === given);
  if (found) return found;
  throw new UsageError(unknownName("strategy", given, ["auto", ...all.map(({ name }) => name)]));
}

/** Why no strategy at all can answer, if none can. */
function questionRefusal(problem: AnyProblem, question: Asked): string | undefined {
  if (question === "best" && !objectiveOf(problem)) {
    return 'without "minimize" or "maximize" no solution is best; ask "solve" for one, or list them all';
  }
  if (
    problem.cyclic &&
    (question === "count" || question === "sample" || question === "evaluate")
  ) {
    return 'a cyclic problem may have endless solutions; list them under "dfs" for those that repeat no state';
  }
  return undefined;
}

function ownRefusal(
  problem: AnyProblem,
  question: Asked,
  strategy: StrategyDefinition,
): string | undefined {
  return strategy[question] ? strategy.refusal?.(problem) : "it looks for one solution only";
}

/** Why this strategy cannot answer this question of this problem, if it cannot. */
export function refusal(
  problem: AnyProblem,
  question: Asked,
  strategy: string | CustomStrategy,
): string | undefined {
  return (
    questionRefusal(problem, question) ?? ownRefusal(problem, question, find(problem, strategy))
  );
}

/** Throws, before any work is done, unless the strategy can answer the question. */
export function strategyFor<Question extends Asked>(
  problem: AnyProblem,
  question: Question,
  given: string | CustomStrategy = "auto",
): Answering<Question> {
  const strategy = find(problem, given);
  const general = questionRefusal(problem, question);
  const reason = general ?? ownRefusal(problem, question, strategy);
  if (reason === undefined) return strategy as Answering<Question>;
  const verb = question === "all" ? "list all solutions" : `answer "${question}"`;
  if (general !== undefined) throw new UsageError(`cannot ${verb}: ${general}`);
  const working = strategiesOf(problem).filter((other) => !ownRefusal(problem, question, other));
  const names = working.map(({ name }) => name).join(", ");
  throw new UsageError(`"${strategy.name}" cannot ${verb} here: ${reason}; use ${names} or auto`);
}
