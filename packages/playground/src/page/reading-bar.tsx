import type { VNode } from "preact";
import { RunBar, Status } from "./shared/status.tsx";
import { useSlow } from "./shared/use-slow.ts";

/** Lets the user stop a plugin that is slow to load or to read its input, or never ends. */
export function ReadingBar({ running, onRun }: { running: boolean; onRun(): void }): VNode | null {
  if (!useSlow() && running) return null;
  return (
    <RunBar running={running} onRun={onRun}>
      <Status
        headline={
          running
            ? { tone: "busy", title: "Reading…" }
            : { tone: "stopped", title: "Stopped", detail: "The plugin had not finished reading" }
        }
      />
    </RunBar>
  );
}
