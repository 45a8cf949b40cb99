import type { StopReason } from "backtrail";
import { type Literal, not } from "../core/literal.ts";
import type { Learner } from "../learn/learner.ts";
import type { Report } from "./inquiry.ts";

export type ConflictResult = Report & { labels: string[] } & (
    | {
        /** Without any one of the `labels`, the others can hold. If there are none, the rules without labels are at fault. */
        status: "infeasible";
      }
    | { status: "feasible" }
    | {
        /** If there are `labels`, they cannot hold together, but some may be needless. */
        status: "stopped";
        reason: StopReason;
      }
  );

/**
 * Narrows a conflict among switches and picks down, one at a time, and tells of each smaller one.
 * It tells of none if they can all hold.
 *
 * @internal
 */
export function* narrowConflict(
  learner: Learner,
  switches: readonly Literal[],
  picks: readonly Literal[],
  found: (culprits: ReadonlySet<Literal>) => void,
): Generator<number, void, void> {
  function* refute(suspects: Literal[]): Generator<number, Set<Literal> | undefined, void> {
    const on = new Set(suspects);
    // Turning the others off only saves time: no solution is lost by it, so they are never to blame.
    const assumptions = [...suspects, ...switches.filter((each) => !on.has(each)).map(not)];
    const ending = yield* learner.settle(assumptions);
    if (ending === "solution") return undefined;
    const culprits = new Set(
      ending === "refuted" ? learner.culprits(assumptions).filter((each) => on.has(each)) : [],
    );
    found(culprits);
    return culprits;
  }
  let culprits = yield* refute([...picks, ...switches]);
  for (const tried of culprits ?? []) {
    if (culprits!.has(tried))
      culprits = (yield* refute([...culprits!].filter((each) => each !== tried))) ?? culprits;
  }
}
