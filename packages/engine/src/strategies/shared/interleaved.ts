import type { Run } from "../../model/run.ts";
import type { Search } from "../../model/search.ts";
import { isOutOfMemory } from "../../support/budget.ts";

const SCOUT_TURN = 256;
/** The main search's turn, before and after there is a solution. */
const EARLY_TURN = 2 * SCOUT_TURN;
const LATE_TURN = 8 * SCOUT_TURN;

/**
 * A search that proves, taking turns with a scout that finds solutions early. Either may finish the
 * run. Turns are counted in nodes, so that a run does not depend on the clock.
 */
export class Interleaved implements Search {
  private active: Search;
  private left = SCOUT_TURN;
  private scout: Search | undefined;
  private scoutBound = -Infinity;
  private readonly main: Search;
  private readonly run: Run;

  constructor(run: Run, main: Search, scout: Search) {
    this.run = run;
    this.main = main;
    this.active = this.scout = scout;
  }

  get strategy(): string {
    return this.active.strategy;
  }

  advance(quota: number): boolean {
    const { run, main, scout } = this;
    if (!scout) return main.advance(quota);
    if (this.left === 0) {
      this.active = this.active === main ? scout : main;
      const mainTurn = run.incumbent.toBeat < Infinity ? LATE_TURN : EARLY_TURN;
      this.left = this.active === main ? mainTurn : SCOUT_TURN;
    }
    const before = run.budget.nodes;
    try {
      if (this.active.advance(Math.min(quota, this.left))) return true;
    } catch (thrown) {
      if (this.active === main || !isOutOfMemory(thrown)) throw thrown;
      this.scoutBound = scout.bound!();
      scout.close();
      this.scout = undefined;
      this.active = main;
    }
    this.left -= run.budget.nodes - before;
    return false;
  }

  bound(): number {
    return Math.max(this.main.bound!(), this.scout?.bound!() ?? this.scoutBound);
  }

  close(): void {
    this.main.close();
    this.scout?.close();
  }
}
