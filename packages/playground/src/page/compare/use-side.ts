import { useMemo } from "preact/hooks";
import type { Asked, Settings, Watched } from "../../protocol.ts";
import { type Profile, profile } from "../../tree/profile.ts";
import type { Tree } from "../../tree/tree.ts";
import { type Job, useJob } from "../use-job.ts";
import { useTree } from "../watch/recorded.ts";

export interface Side {
  strategy: string;
  hasTree: boolean;
  /** The run that gives the figures, untraced and to its end. */
  job: Job<"solve">;
  tree: Tree | undefined;
  profile: Profile | undefined;
  asked: Asked;
  watched: Watched | undefined;
  running: boolean;
}

export function useSide(request: Asked & Settings, watchable: string[], attempt: number): Side {
  const { strategy } = request;
  // What `auto` runs is known only afterwards. Any other strategy's tree comes first.
  const isAuto = strategy === "auto";
  const first = useJob("watch", watchable.includes(strategy) ? request : undefined, attempt);
  const job = useJob("solve", first.running ? undefined : { ...request, draw: false }, attempt);
  const ran = job.response?.verdict.strategy ?? strategy;
  const hasTree = watchable.includes(ran);
  const second = useJob(
    "watch",
    isAuto && hasTree ? { ...request, strategy: ran } : undefined,
    attempt,
  );
  const traced = isAuto ? second : first;
  const tree = useTree(traced.response);
  return {
    strategy,
    hasTree,
    job,
    tree,
    profile: useMemo(() => tree && profile(tree), [tree]),
    asked: request,
    watched: traced.response,
    running: traced.running || job.running,
  };
}
