export interface Vertex {
  /** -1 until it is visited, then its place on the stack, and at last DONE. */
  order: number;
  isOnCycle: boolean;
}

const DONE = -2;

/**
 * Visits each new vertex that `root` leads to, and marks those on a cycle, by Gabow's path-based
 * search for strong components. `visit` pushes a vertex's successors onto the list.
 */
export function markCycles<V extends Vertex>(
  root: V,
  visit: (vertex: V, successors: V[]) => void,
): void {
  const stack: V[] = [];
  /** Where on the stack each open component starts, and how long `waiting` was then. */
  const starts: number[] = [];
  const floors: number[] = [];
  const waiting = [root];
  while (waiting.length > 0) {
    const vertex = waiting.pop()!;
    if (vertex.order === -1) {
      starts.push((vertex.order = stack.push(vertex) - 1));
      floors.push(waiting.length);
      visit(vertex, waiting);
    } else if (vertex.order !== DONE) {
      vertex.isOnCycle = true;
      for (; starts[starts.length - 1] > vertex.order; floors.pop()) starts.pop();
    }
    while (floors.length > 0 && floors[floors.length - 1] === waiting.length) {
      floors.pop();
      const start = starts.pop()!;
      while (stack.length > start) {
        const member = stack.pop()!;
        member.isOnCycle ||= member.order > start;
        member.order = DONE;
      }
    }
  }
}
