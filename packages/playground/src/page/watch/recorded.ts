import { useMemo } from "preact/hooks";
import type { Watched } from "../../protocol.ts";
import { Tree } from "../../tree/tree.ts";

function treeOf({ recording, verdict: { status, strategy } }: Watched): Tree {
  return new Tree(recording, {
    unwound: !recording.cutOff && status !== "stopped" && status !== "solved",
    reuseMayLeadToGoals: strategy === "dp",
  });
}

/** There is none if the run was stopped before its first node. */
export function useTree(watched: Watched | undefined): Tree | undefined {
  return useMemo(() => (watched?.recording.depth.length ? treeOf(watched) : undefined), [watched]);
}
