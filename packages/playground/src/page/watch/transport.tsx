import type { VNode } from "preact";
import { formatCompact } from "../shared/format.ts";
import { type Playback, SPEEDS } from "./use-playback.ts";

const ICONS = {
  Rewind: "M4 3.5v9M12 3.5v9L6 8Z",
  "Step back": "M10 3.5L5.5 8L10 12.5",
  Play: "M5 3v10l8-5Z",
  Pause: "M5.5 3.5v9M10.5 3.5v9",
  Step: "M6 3.5L10.5 8L6 12.5",
  "Next goal": "M8 3l5 5-5 5-5-5Z",
  "To the end": "M12 3.5v9M4 3.5v9L10 8Z",
};

function IconButton(props: {
  name: keyof typeof ICONS;
  disabled: boolean;
  onClick(): void;
}): VNode {
  const { name, disabled } = props;
  return (
    <button
      type="button"
      class={`square ${name === "Play" || name === "Pause" ? "primary" : "quiet"}`}
      aria-label={name}
      title={name}
      aria-disabled={disabled}
      onClick={props.onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden>
        <path d={ICONS[name]} fill={ICONS[name].endsWith("Z") ? "currentColor" : "none"} />
      </svg>
    </button>
  );
}

export function Transport(props: { playback: Playback; nextGoal(from: number): number }): VNode {
  const { index, last, playing, speed, seek, toggle, setSpeed } = props.playback;
  const [atStart, atEnd] = [index === 0, index === last];
  return (
    <div class="transport">
      <div class="buttons">
        <IconButton name="Rewind" disabled={atStart} onClick={() => seek(() => 0)} />
        <IconButton name="Step back" disabled={atStart} onClick={() => seek((at) => at - 1)} />
        <IconButton name={playing ? "Pause" : "Play"} disabled={last === 0} onClick={toggle} />
        <IconButton name="Step" disabled={atEnd} onClick={() => seek((at) => at + 1)} />
        <IconButton name="Next goal" disabled={atEnd} onClick={() => seek(props.nextGoal)} />
        <IconButton name="To the end" disabled={atEnd} onClick={() => seek(() => last)} />
      </div>
      <input
        type="range"
        aria-label="Position in the run"
        min={0}
        max={last}
        value={index}
        style={{ "--done": `${(100 * index) / (last || 1)}%` }}
        onInput={({ currentTarget: { valueAsNumber } }) => seek(() => valueAsNumber)}
      />
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {formatCompact(each)} steps/s
          </option>
        ))}
      </select>
    </div>
  );
}
