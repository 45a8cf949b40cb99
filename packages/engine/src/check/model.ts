import type { AnyProblem } from "../contract/problem.ts";
import { wordsOf } from "../plugin/words.ts";
import { type Answered, checkAnswers, checkDuplicates } from "./answers.ts";
import { findCycle } from "./cycles.ts";
import { ExactValues } from "./exact-values.ts";
import { explore } from "./explore.ts";
import { OutOfSight } from "./fields.ts";
import { edgesOf } from "./graph.ts";
import { checkAllows, checkGuide } from "./hints.ts";
import { mirror } from "./mirror.ts";
import { Oracle, prepare } from "./oracle.ts";
import { checkBound, checkDominance, checkKey, keyOf } from "./pruning.ts";
import type { Allowance, Session } from "./session.ts";
import { World } from "./world.ts";

const LISTING_EFFORT = 20_000;
const MOST_ANSWERS = 500;

/** What is certain about an input. Costs are as the caller sees them. */
export interface Truth {
  /** Who says so. */
  source: string;
  /** The best cost, or `null` where there is no solution. */
  cost?: number | null;
  /** The costs of the best few. */
  best?: number[];
  count?: bigint;
}

export interface Subject {
  problem: AnyProblem;
  /** Whether it is ever counted or listed. */
  counts: boolean;
  verify: ((answer: unknown) => number | void) | undefined;
}

/** Holds one problem to its laws on one input. Throws the `Violation` of a law that the rest need. */
export function checkModel(
  subject: Subject,
  input: unknown,
  session: Session,
  allowance: Allowance,
): Truth {
  const { problem } = subject;
  const { plugin, findings } = session;
  const words = wordsOf(problem === plugin.problem ? plugin : { problem }, input);
  const world = new World(prepare(problem, input), !problem.next);
  try {
    return judge(subject, new Oracle(problem, world, findings, words), session, allowance);
  } catch (error) {
    if (!(error instanceof OutOfSight)) throw error;
    findings.leaveAllOpen(error.message);
    return { source: "" };
  } finally {
    world.leave();
    world.original.restore();
  }
}

function judge(
  { problem, counts, verify }: Subject,
  oracle: Oracle,
  { findings, random }: Session,
  allowance: Allowance,
): Truth {
  const isComplete = explore(oracle, random, allowance);
  findings.sampled ||= !isComplete;
  if (!isComplete && oracle.steps === 0)
    findings.leaveAllOpen(`the budget ran out before ${findings.input}`);
  const cycle = problem.cyclic ? undefined : findCycle(oracle, (node) => node);
  if (cycle) throw cycle;

  const exact = new ExactValues(oracle);
  checkBound(oracle, exact, findings);
  checkKey(oracle, exact, findings);
  checkDominance(oracle, exact, findings);
  checkAllows(oracle, findings);
  checkGuide(oracle);
  if (!problem.cyclic) {
    // A key that leaves out too much comes back too, and that fault has been named already.
    const keyCycle = !findings.failed && findCycle(oracle, keyOf);
    if (keyCycle) findings.add(keyCycle);
    const hasEnd = exact.nodes.some((node) => exact.isClosed(node) && edgesOf(node).length === 0);
    findings.tried("cycles", hasEnd ? exact.nodes.length : 0);
  }

  const solutions: Answered[] = [];
  for (const solution of exact.solutions(oracle.root, LISTING_EFFORT)) {
    if (
      solutions.push({ ...solution, answer: oracle.answer(solution.goal, solution.path) }) ===
      MOST_ANSWERS
    )
      break;
  }
  // `verify` reads the input as it was given.
  oracle.world.leave();
  if (verify) checkAnswers(oracle, solutions, verify, findings);
  if (counts && !problem.cyclic) checkDuplicates(oracle, solutions, findings);
  mirror(oracle, findings);

  if (!isComplete) return { source: "" };
  const [rest, future] = [exact.rest(oracle.root), exact.future(oracle.root)];
  return {
    source: "brute force",
    cost: rest === Infinity ? null : oracle.sign * rest + 0,
    best: future?.best.filter(Number.isFinite).map((cost) => oracle.sign * cost + 0),
    count: future?.count,
  };
}
