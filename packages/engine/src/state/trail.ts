/** Any typed array of numbers. */
type Cells = ArrayBufferView & { readonly length: number; [index: number]: number };

// Slot 0 is the number of slots in use after it. Each entry is an index and the old value there.
const MARK = -1;

function create(changes: number): Float64Array {
  return new Float64Array(1 + 2 * changes);
}

function push(log: Float64Array, index: number, old: number): void {
  const top = log[0] | 0;
  if (top + 2 >= log.length) {
    throw new RangeError(`the trail is full at ${top / 2} changes and marks; create a longer one`);
  }
  log[top + 1] = index;
  log[top + 2] = old;
  log[0] = top + 2;
}

function mark(log: Float64Array): void {
  push(log, MARK, 0);
}

function set(log: Float64Array, cells: Cells, index: number, value: number): void {
  // A typed array ignores a write past its end, which would lose the change in silence.
  if (index >>> 0 !== index || index >= cells.length) {
    throw new RangeError(`${index} is no index of an array of ${cells.length}`);
  }
  push(log, index, cells[index]);
  cells[index] = value;
}

function undo(log: Float64Array, cells: Cells): void {
  for (let top = (log[0] | 0) - 2; top >= 0; top -= 2) {
    const index = log[top + 1] | 0;
    if (index !== MARK) cells[index] = log[top + 2];
    // Nothing is left behind, so that the state is exactly what it was.
    log[top + 1] = log[top + 2] = 0;
    log[0] = top;
    if (index === MARK) return;
  }
  throw new RangeError("the trail has no mark to go back to; call trail.mark as apply begins");
}

/**
 * Gives a large typed array its `undo`: changes are logged in a second field of the state.
 *
 * @example
 * const walks = defineProblem({
 *   // Cell 0 says where the walker is.
 *   initial: (size: number) => ({ cells: new Int32Array(size), log: trail.create(3 * size) }),
 *   moves({ cells }, offer) {
 *     for (const to of [cells[0] + 1, cells[0] + 2]) if (to < cells.length) offer(to);
 *   },
 *   apply({ cells, log }, to) {
 *     trail.mark(log);
 *     trail.set(log, cells, 0, to);
 *     trail.set(log, cells, to, 1);
 *   },
 *   undo: ({ cells, log }) => trail.undo(log, cells),
 *   isGoal: ({ cells }) => cells[0] === cells.length - 1,
 * });
 */
export const trail = {
  /** An empty trail with room for this many changes and marks along one path. */
  create,
  /** Begins a move's changes. */
  mark,
  /** `cells[index] = value`, logged. */
  set,
  /** Takes back the changes since the last mark, and the mark. */
  undo,
} as const;
