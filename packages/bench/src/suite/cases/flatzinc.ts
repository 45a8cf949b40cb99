import { join } from "node:path";
import type { Case, Context } from "../case.ts";
import {
  attempt,
  attemptBy,
  findChuffed,
  isAnswered,
  isSettled,
  type Reached,
  readRows,
  type Row,
} from "../minizinc.ts";

/** A checkout of MiniZinc/minizinc-benchmarks. */
const benchmarks = process.env.MINIZINC_BENCHMARKS;

const LEAST_ANSWERED = 114;
const MOST_TIMES_CHUFFED = 1.5;
/** Times are compared only where one of them is above this. */
const LEAST_SECONDS = 0.5;
/** What two threads settle within this share of the limit is credited to one thread too, unrun. */
const EASY_SHARE = 0.1;

const skip = ({ data }: Context): string | undefined =>
  data && benchmarks ? undefined : "needs --data and MINIZINC_BENCHMARKS";

const rowsOf = ({ data, pick }: Context): Row[] =>
  readRows(join(data!, "minizinc/peers.tsv"), benchmarks!).slice(0, pick(2, 4, Infinity));

const msOf = ({ pick }: Context): number => pick(1000, 2000, 10_000);

const tally = (all: Reached[]): string =>
  `${all.filter(isSettled).length} settled and ${all.filter(isAnswered).length} answered`;

/** The geometric mean of our time over a peer's, where both settle an instance. */
function timesPeer(own: Reached[], peer: Reached[]): number {
  const logs = own.flatMap((one, at) => {
    const isTimed = Math.max(one.seconds, peer[at].seconds) > LEAST_SECONDS;
    return isSettled(one) && isSettled(peer[at]) && isTimed
      ? Math.log(one.seconds / peer[at].seconds)
      : [];
  });
  return Math.exp(logs.reduce((sum, log) => sum + log, 0) / logs.length);
}

export default [
  {
    kind: "figure",
    name: "flatzinc: MiniZinc's benchmarks on one thread",
    unit: "settled",
    target: { atLeast: 92 },
    skip,
    measure(context) {
      const rows = rowsOf(context);
      const own = rows.map((row) => attempt(row, context.root, msOf(context), 1));
      const chuffed = findChuffed();
      const peers = (["Chuffed", "CP-SAT"] as const).map((name) => {
        const recorded = rows.map((row) => row.peers[name]);
        const solver = name === "Chuffed" ? chuffed : undefined;
        const reached = recorded.map((one, at) =>
          solver && isSettled(one) && isSettled(own[at])
            ? attemptBy(solver, rows[at], msOf(context))
            : one,
        );
        const times = timesPeer(own, reached);
        const whose = solver ? "its time in this run" : "its recorded time";
        return {
          times,
          note: `${name}: ${tally(recorded)} as recorded, and we take ${times.toFixed(2)}× ${whose}`,
        };
      });
      const shortfalls: string[] = [];
      if (own.filter(isAnswered).length < LEAST_ANSWERED)
        shortfalls.push(`fewer than ${LEAST_ANSWERED} answered`);
      if (peers[0].times > MOST_TIMES_CHUFFED)
        shortfalls.push(`more than ${MOST_TIMES_CHUFFED}× Chuffed's time`);
      return {
        value: own.filter(isSettled).length,
        note: [`of ${rows.length}: ${tally(own)}`, ...peers.map(({ note }) => note)].join("; "),
        shortfalls,
      };
    },
  },
  {
    kind: "figure",
    name: "flatzinc: MiniZinc's benchmarks on two threads",
    unit: "more settled",
    target: { atLeast: 5 },
    skip,
    measure(context) {
      const [rows, ms] = [rowsOf(context), msOf(context)];
      const two = rows.map((row) => attempt(row, context.root, ms, 2));
      const one = rows.map((row, at) => {
        const isEasy = isSettled(two[at]) && 1000 * two[at].seconds < EASY_SHARE * ms;
        return isEasy ? two[at] : attempt(row, context.root, ms, 1);
      });
      return {
        value: two.filter(isSettled).length - one.filter(isSettled).length,
        note: `of ${rows.length}: ${tally(two)}; one thread: ${tally(one)}`,
      };
    },
  },
] satisfies Case[];
