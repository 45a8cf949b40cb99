import type { Meter } from "../support/meter.ts";
import { ID_TAG, OBJECT_ID } from "./interner.ts";

const ALIGNMENT = 4;
const PAGE_BITS = 10;
const TAG = (ID_TAG << 28) | OBJECT_ID;

/**
 * Many short lists of any values, one after another in pages, which spares the collector an object
 * for each. A list's word is one that the interner gives to no move.
 */
export class Lists {
  private readonly pages: unknown[][] = [[]];
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  /** The word of a new list, whose values are then pushed on its page. */
  begin(): number {
    const { pages } = this;
    if (pages[pages.length - 1].length > (ALIGNMENT << PAGE_BITS) - ALIGNMENT) pages.push([]);
    if (pages.length > OBJECT_ID >> PAGE_BITS) this.meter.exhaust();
    const page = pages[pages.length - 1];
    while (page.length % ALIGNMENT !== 0) page.push(0);
    return TAG | ((pages.length - 1) << PAGE_BITS) | (page.length / ALIGNMENT);
  }

  has(word: number): boolean {
    return (word & -OBJECT_ID) === TAG;
  }

  /** Its page, and where in that it starts. */
  listOf(word: number): unknown[] {
    return this.pages[(word & (OBJECT_ID - 1)) >> PAGE_BITS];
  }

  startOf(word: number): number {
    return (word & ((1 << PAGE_BITS) - 1)) * ALIGNMENT;
  }
}
