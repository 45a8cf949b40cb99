import { ABOVE, type Tree } from "./tree.ts";

export type Phase = "start" | "save" | "mutate" | "recurse" | "restore";

export interface Step {
  phase: Phase;
  /** The node that the move in hand leads to. */
  node: number;
  /** How many nodes the search has visited once this step is taken. */
  visited: number;
}

/** The run as steps: each move is saved for, applied, searched under and taken back. */
export function timeline(tree: Tree): Step[] {
  const steps: Step[] = [];

  function unwind(from: number, to: number, visited: number): void {
    for (let node = from; node !== to && tree.parent[node] !== ABOVE; node = tree.parent[node]) {
      // The moves of a pass that is given up are never taken back.
      if (to === ABOVE && !tree.recording.isDone[tree.parent[node]]) return;
      steps.push({ phase: "restore", node, visited });
    }
  }

  for (let node = 0; node < tree.size; node++) {
    const visited = node + 1;
    if (node > 0) unwind(node - 1, tree.parent[node], node);
    if (tree.parent[node] === ABOVE) {
      steps.push({ phase: "start", node, visited });
      continue;
    }
    steps.push({ phase: "save", node, visited: node }, { phase: "mutate", node, visited });
    if (tree.recording.outcome[node] !== "dead-end") {
      steps.push({ phase: "recurse", node, visited });
    }
  }
  unwind(tree.size - 1, ABOVE, tree.size);
  return steps;
}

/** The node whose state is the live one once this step is taken. */
export function standingAt(tree: Tree, { phase, node }: Step): number {
  return phase === "save" || phase === "restore" ? tree.parent[node] : node;
}

/** The next step that finds a goal, or else the last step. */
export function nextGoal(tree: Tree, steps: readonly Step[], from: number): number {
  for (let index = from + 1; index < steps.length; index++) {
    const { phase, node } = steps[index];
    if (phase === "recurse" && tree.kind(node) === "goal") return index;
  }
  return steps.length - 1;
}
