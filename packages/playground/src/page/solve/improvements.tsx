import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../protocol.ts";
import { formatTime } from "../shared/format.ts";

const FRAME_MS = 500;

/** Steps through the answers that a run had before its last. `index` is past them at the last. */
export function Improvements(props: {
  frames: Frame[];
  index: number;
  onChange(index: number): void;
}): VNode {
  const { frames, index, onChange } = props;
  const frame = frames.at(index);
  const [isPlaying, setPlaying] = useState(false);

  useEffect(() => {
    if (!frame) setPlaying(false);
    if (!isPlaying || !frame) return undefined;
    const timer = setTimeout(() => onChange(index + 1), FRAME_MS);
    return (): void => clearTimeout(timer);
  }, [isPlaying, index]);

  function toggle(): void {
    if (!frame) onChange(0);
    setPlaying(!isPlaying);
  }

  return (
    <div class="improvements">
      <button type="button" onClick={toggle}>
        {isPlaying ? "Pause" : "Replay"}
      </button>
      <input
        type="range"
        aria-label="Earlier answers"
        max={frames.length}
        value={index}
        onInput={(event) => {
          setPlaying(false);
          onChange(event.currentTarget.valueAsNumber);
        }}
      />
      <p>{frame ? `Found after ${formatTime(frame.ms)}` : "The last answer"}</p>
    </div>
  );
}
