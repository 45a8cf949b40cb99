import type { ComponentChildren, VNode } from "preact";
import type { Asked, Settings, Unit } from "../../protocol.ts";
import type { Headline } from "./headline.ts";

export interface ViewProps {
  asked: Asked;
  settings: Settings;
  against: string;
  unit: Unit | undefined;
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
      {headline.detail && <p>{headline.detail}</p>}
    </div>
  );
}

/** Run and Stop stay apart, so that a late click on Stop never starts the run again. */
export function RunBar(props: {
  running: boolean;
  onRun(): void;
  onStop(): void;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="run-bar">
      {props.children}
      <div class="buttons">
        <button type="button" onClick={props.onRun}>
          Run
        </button>
        <button
          type="button"
          class={props.running ? "primary" : undefined}
          aria-disabled={!props.running}
          onClick={props.onStop}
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
