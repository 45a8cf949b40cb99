import type { TsptwInput } from "./input.ts";

/** Sums of a few times this large are still exact. */
const MOST_TICKS = 1e15;

/**
 * How many ticks make one unit of time. The search counts whole ticks, so that 0.1 + 0.2 meets a
 * deadline of 0.3.
 */
export function ticksPerUnit({ travel, windows }: TsptwInput): number {
  const horizon = Math.max(1, ...windows.map(([, latest]) => latest));
  let scale = 1;
  for (const times of [...travel, ...windows]) {
    for (const time of times) {
      while (!isWhole(time, scale) && horizon * scale * 10 <= MOST_TICKS) scale *= 10;
    }
  }
  return scale;
}

/** A time with more digits than the clock has is rounded so that no tour is lost. */
export function toTicks(time: number, scale: number, round = Math.floor): number {
  return isWhole(time, scale) ? Math.round(time * scale) : round(time * scale);
}

function isWhole(time: number, scale: number): boolean {
  return Math.round(time * scale) / scale === time;
}
