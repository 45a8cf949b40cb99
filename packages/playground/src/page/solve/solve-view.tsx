import type { VNode } from "preact";
import { figuresOf } from "../shared/figures.ts";
import { headlineOf, unfinishedHeadline } from "../shared/headline.ts";
import { Fault, Notice } from "../shared/messages.tsx";
import { Figures, RunBar, Status, type ViewProps } from "../shared/status.tsx";
import { useJob } from "../use-job.ts";
import { Answer } from "./answer.tsx";
import { HistoryPlot } from "./history-plot.tsx";

const LONG_MS = 500;

export function SolveView({ asked, settings, attempt, onRun }: ViewProps): VNode {
  const job = useJob("solve", { ...asked, ...settings, draw: true }, attempt);
  const { drawing = {}, history = [] } = job.response ?? job.live;
  const headline = job.response ? headlineOf(job.response.verdict) : unfinishedHeadline(job);
  // While a search takes its time, how it is getting on matters more than the picture.
  const isLong = job.running || (history.at(-1)?.ms ?? 0) > LONG_MS;
  const plot = history.length > (isLong ? 0 : 2) && <HistoryPlot history={history} />;

  return (
    <>
      <RunBar running={job.running} onRun={onRun} onStop={job.stop}>
        <Status headline={headline} />
      </RunBar>
      {job.failure ? (
        <Fault failure={job.failure} />
      ) : (
        <>
          <Figures figures={figuresOf(job)} />
          {drawing.notice && <Notice>{drawing.notice}</Notice>}
          {isLong && plot}
          {(drawing.svg || drawing.text) && <Answer drawing={drawing} name={asked.plugin.name} />}
          {!isLong && plot}
        </>
      )}
    </>
  );
}
