import { useEffect, useState } from "preact/hooks";

/** Steps a second. */
export const SPEEDS = [2, 8, 50, 1000, 20_000];

export interface Playback {
  index: number;
  last: number;
  playing: boolean;
  speed: number;
  setSpeed(speed: number): void;
  seek(to: (index: number) => number): void;
  toggle(): void;
}

/** `onCommand` hears of each seek, play and pause. */
export function usePlayback(last: number, onCommand: () => void): Playback {
  const [index, setIndex] = useState(0);
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const playing = wanted && index < last;

  useEffect(() => {
    if (!playing) return undefined;
    let before = performance.now();
    let owed = 1;
    let frame = requestAnimationFrame(function advance(now) {
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      owed += (Math.max(0, Math.min(now - before, 250)) * speed) / 1000;
      before = now;
      const steps = Math.floor(owed);
      owed -= steps;
      if (steps > 0) setIndex((old) => Math.min(last, old + steps));
      frame = requestAnimationFrame(advance);
    });
    return (): void => cancelAnimationFrame(frame);
  }, [playing, speed, last]);

  return {
    index,
    last,
    playing,
    speed,
    setSpeed,
    seek(to): void {
      onCommand();
      setWanted(false);
      setIndex((old) => Math.max(0, Math.min(last, to(old))));
    },
    toggle(): void {
      onCommand();
      if (index === last) setIndex(0);
      setWanted(!playing);
    },
  };
}
