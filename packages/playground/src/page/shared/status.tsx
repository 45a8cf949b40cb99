import type { ComponentChildren, VNode } from "preact";
import type { Asked, Objective, Settings, Unit } from "../../protocol.ts";
import { halt } from "../jobs.ts";
import type { Headline } from "./headline.ts";
import { Message } from "./message.tsx";
import { useSlow } from "./use-slow.ts";

export interface ViewProps {
  asked: Asked;
  settings: Settings;
  against: string;
  unit: Unit | undefined;
  objective: Objective;
  /** The strategies that have a tree to draw. */
  watchable: string[];
  /** Goes up each time the user asks for the same run again. */
  attempt: number;
  onRun(): void;
}

export function Status({ headline }: { headline: Headline }): VNode {
  return (
    <div class={`status ${headline.tone}`}>
      <h2 aria-live="polite">{headline.title}</h2>
      {headline.detail && (
        <p>
          <Message text={headline.detail} />
        </p>
      )}
    </div>
  );
}

/** On a phone the bar stays in view, while the rest of the result lies below the form. */
function showResult(): void {
  scrollBy(0, document.querySelector(".setup")!.getBoundingClientRect().bottom);
}

/** Run and Stop stay apart, so that a late click on Stop never starts the run again. */
export function RunBar(props: {
  running: boolean;
  onRun(): void;
  children: ComponentChildren;
}): VNode {
  const running = useSlow() || props.running;
  return (
    <div class="run-bar">
      {props.children}
      <div class="buttons">
        <button
          type="button"
          class="square to-result"
          aria-label="Go to the result"
          onClick={showResult}
        >
          ↓
        </button>
        <button type="button" onClick={props.onRun}>
          Run
        </button>
        <button
          type="button"
          class={running ? "primary" : undefined}
          aria-disabled={!running}
          onClick={halt}
        >
          Stop
        </button>
      </div>
    </div>
  );
}

/** Figures without a value are left out. */
export function Figures({ figures }: { figures: Record<string, string | undefined> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(figures).map(
        ([name, value]) =>
          value !== undefined && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
