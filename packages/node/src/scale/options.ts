import { type Question, type RunOptions, type Strategy, UsageError } from "backtrail";

export interface ScaleOptions<Answer = unknown> extends RunOptions<Answer> {
  /** How many threads share a depth-first search, or race in a portfolio. */
  threads?: number;
  /** For `solve`: race these strategies, a thread each. `true` picks some that suit the problem. */
  portfolio?: boolean | readonly Strategy[];
  /** A file to save the run in. If it is there already, the run goes on from it. */
  checkpoint?: string;
  /** The URL of the Redis server through which `backtrail worker` processes take the work. */
  redis?: string;
  /** Told, in a line of text, of what is no error: a resumed run, a lost thread, a wait for workers. */
  onNotice?(message: string): void;
}

export const MOST_THREADS = 256;

const QUESTIONS: Record<string, readonly Question[]> = {
  threads: ["solve", "count", "all"],
  portfolio: ["solve"],
  checkpoint: ["solve", "count"],
  redis: ["solve", "count"],
};

const CLASHES = [
  ["portfolio", "redis", "a cluster shares one depth-first search"],
  ["threads", "redis", "give threads to each worker instead"],
] as const;

export function checkThreads(threads: number | undefined): void {
  if (threads === undefined) return;
  if (Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS) return;
  throw new UsageError(`"threads" must be a whole number from 1 to ${MOST_THREADS}`);
}

/** Throws on options that cannot be met. False if none of them asks for more than `run` does. */
export function checkScale(options: ScaleOptions, question: Question): boolean {
  const { threads, portfolio = false, checkpoint, redis, onNotice } = options;
  checkThreads(threads);
  if (typeof portfolio !== "boolean" && !(Array.isArray(portfolio) && portfolio.length > 0)) {
    throw new UsageError('"portfolio" must be true, or a list of strategies');
  }
  if (checkpoint !== undefined && (typeof checkpoint !== "string" || checkpoint === "")) {
    throw new UsageError('"checkpoint" must be the name of a file');
  }
  if (onNotice !== undefined && typeof onNotice !== "function") {
    throw new UsageError('"onNotice" must be a function');
  }
  const given = Object.entries({ threads, portfolio: portfolio || undefined, checkpoint, redis })
    .filter(([, value]) => value !== undefined)
    .map(([name]) => name);
  for (const name of given) {
    if (QUESTIONS[name].includes(question)) continue;
    const allowed = QUESTIONS[name].join(", ").replace(/, (\w+)$/, " or $1");
    throw new UsageError(`"${name}" goes with ${allowed}, not with ${question}`);
  }
  // A `solve` is saved in whatever way it searches.
  const first = given.find((name) => name !== "checkpoint" || question !== "solve");
  if (options.shuffle && first !== undefined) {
    throw new UsageError(
      `"shuffle" does not go with "${first}": its workers must agree on the order of moves`,
    );
  }
  if (options.start && first !== undefined && !portfolio) {
    throw new UsageError(
      `"start" does not go with "${first}": give its cost as "betterThan", or use "portfolio"`,
    );
  }
  for (const [one, other, reason] of CLASHES) {
    if (given.includes(one) && given.includes(other)) {
      throw new UsageError(`"${one}" does not go with "${other}": ${reason}`);
    }
  }
  return given.length > 0;
}
