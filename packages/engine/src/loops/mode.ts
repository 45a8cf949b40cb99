/** What a copy of the depth loop does besides save, mutate, recurse and restore. What is off costs nothing. */
export const MODE = {
  sumsCosts: 1,
  /** Cuts by bounds. */
  prunes: 2,
  /** Each move costs 1, for a problem without an objective. */
  unitCosts: 4,
  deepens: 8,
  limitsDiscrepancies: 16,
  shuffles: 32,
  /** Tells `VisitedStates` of each state that is entered and left. */
  remembers: 64,
  packs: 128,
  /** Tells it of goals too. */
  folds: 256,
  /** And of each move, before it is applied. */
  weighsMoves: 512,
  traces: 1024,
  /** Calls `undo`, and saves and restores by itself. It does one of them, or both. */
  undoes: 2048,
  saves: 4096,
  /** For idastar on a cyclic problem. Free moves are then cut, and the pass says so. */
  skipsCycleCheck: 8192,
  /** Moves and values other than int32s have been seen. */
  wide: 16384,
} as const;

export const KEYED = MODE.remembers | MODE.packs;
export const BOUNDED = MODE.sumsCosts | MODE.prunes;
