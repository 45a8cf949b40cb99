import type { VNode } from "preact";
import type { Unit } from "../../protocol.ts";
import { counted } from "../shared/format.ts";
import { type Headline, headlineOf, unfinishedHeadline } from "../shared/headline.ts";
import { Fault, Notice } from "../shared/messages.tsx";
import { RunBar, Status, type ViewProps } from "../shared/status.tsx";
import { type Job, useJob } from "../use-job.ts";
import { Player } from "./player.tsx";
import { shortfall, useTree } from "./recorded.ts";

function headline(job: Job<"watch">, unit: Unit | undefined): Headline {
  if (job.response === undefined) {
    const nodes = job.live.progress?.nodes;
    return { ...unfinishedHeadline(job), detail: nodes ? counted(nodes, "node") : undefined };
  }
  const { verdict, recording } = job.response;
  if (recording.cutOff) return { tone: "stopped", title: "The start of a longer run" };
  const effort = `${verdict.strategy} visited ${counted(verdict.stats.nodes, "node")}`;
  const { detail, ...rest } = headlineOf(verdict, unit);
  return { ...rest, detail: detail ? `${detail}; ${effort}` : effort };
}

export function WatchView({ asked, settings, unit, attempt, onRun }: ViewProps): VNode {
  const job = useJob("watch", { ...asked, ...settings }, attempt);
  const tree = useTree(job.response);
  const short = job.response && shortfall(job.response);
  return (
    <>
      <RunBar running={job.running} onRun={onRun}>
        <Status headline={headline(job, unit)} />
      </RunBar>
      {job.failure && <Fault failure={job.failure} />}
      {short && (
        <Notice>{short} Try a smaller input to see a whole run, or Solve for the answer.</Notice>
      )}
      {job.response?.failure && <Fault failure={job.response.failure} />}
      {tree && job.response && <Player asked={asked} tree={tree} watched={job.response} />}
    </>
  );
}
