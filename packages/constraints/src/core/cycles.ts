import { TRUE } from "./literal.ts";
import type { Propagator } from "./propagator.ts";
import { CAUSE, DETAIL, EVENT, type Store, VIEW } from "./store.ts";

const EVENTS_TRIED = 16;

/**
 * `x < y` and `y < x` push each other up one step at a time, for as long as the domains are wide.
 * This follows the last events back. If a view has raised itself, it fails the store, and is true.
 */
export function refuteCycle(store: Store, propagators: readonly Propagator[]): boolean {
  const { trail, reasons } = store;
  for (let tried = 1; tried <= EVENTS_TRIED; tried++) {
    const reasonAt = new Map<number, number>();
    for (let event = store.now - tried * EVENT; event >= 0;) {
      const start = reasonAt.get(trail[event + VIEW]);
      if (start !== undefined) {
        reasons.items.copyWithin(store.reasonStart, start, reasons.size);
        reasons.size -= start - store.reasonStart;
        store.guard = TRUE;
        return !store.fail();
      }
      reasonAt.set(trail[event + VIEW], reasons.size);
      const cause = trail[event + CAUSE];
      const source =
        cause < 0 ? -1 : propagators[cause].explainShift(store, trail[event + DETAIL], event);
      event = source < 0 ? -1 : store.eventBefore(source, event);
    }
    reasons.size = store.reasonStart;
  }
  return false;
}
