import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { figuresOf } from "../shared/figures.ts";
import { earlierHeadline, headlineOf, unfinishedHeadline } from "../shared/headline.ts";
import { Fault, Notice } from "../shared/messages.tsx";
import { Figures, RunBar, Status, type ViewProps } from "../shared/status.tsx";
import { useJob } from "../use-job.ts";
import { Answer } from "./answer.tsx";
import { HistoryPlot } from "./history-plot.tsx";
import { Improvements } from "./improvements.tsx";

const LONG_MS = 500;
const FEW_FRAMES = 2;

export function SolveView({ asked, settings, unit, objective, attempt, onRun }: ViewProps): VNode {
  const job = useJob("solve", { ...asked, ...settings, draw: true }, attempt);
  const { drawing: last = {}, history = [] } = job.response ?? job.live;
  const { frames = [] } = job.response ?? {};
  const [picked, setPicked] = useState({ frames, index: 0 });
  const index = picked.frames === frames ? picked.index : frames.length;
  const frame = frames.at(index);
  const drawing = frame?.drawing ?? last;
  const headline = job.response
    ? headlineOf(job.response.verdict, unit)
    : unfinishedHeadline(job, unit);
  // While a search takes its time, how it is getting on matters more than the picture.
  const isLong = job.running || frames.length > FEW_FRAMES || (history.at(-1)?.ms ?? 0) > LONG_MS;
  const plot = history.length > 0 && (isLong || frames.length > 0) && (
    <HistoryPlot history={history} objective={objective} />
  );

  return (
    <>
      <RunBar running={job.running} onRun={onRun}>
        <Status headline={frame ? earlierHeadline(frame, unit) : headline} />
      </RunBar>
      {job.failure ? (
        <Fault failure={job.failure} />
      ) : (
        <>
          <Figures figures={figuresOf(job)} />
          {job.response?.verdict.notices?.map((notice) => (
            <Notice key={notice}>{notice}</Notice>
          ))}
          {drawing.notice && <Notice>{drawing.notice}</Notice>}
          {isLong && plot}
          {(drawing.svg || drawing.text) && (
            <Answer drawing={drawing} name={asked.plugin.name}>
              {frames.length > 0 && (
                <Improvements
                  frames={frames}
                  index={index}
                  onChange={(to) => setPicked({ frames, index: to })}
                />
              )}
            </Answer>
          )}
          {!isLong && plot}
        </>
      )}
    </>
  );
}
