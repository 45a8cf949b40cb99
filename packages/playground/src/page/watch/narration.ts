import { match } from "ts-pattern";
import type { Step } from "../../tree/timeline.ts";
import type { Tree } from "../../tree/tree.ts";
import { counted, formatNumber, shorten } from "../shared/format.ts";

function moveOf(tree: Tree, node: number): string {
  return shorten(tree.recording.move[node], 60);
}

function explainKind(tree: Tree, node: number): string {
  const { outcome, twin } = tree.recording;
  const earlier = twin[node] < 0 ? "before" : `at node ${formatNumber(twin[node] + 1)}`;
  return match(tree.kind(node))
    .with("open", () => "Not a goal, so its moves are tried in turn.")
    .with("repeat", () => `The same state was explored ${earlier}, and is explored again.`)
    .with("reused", () => `This state was met ${earlier}, so it is not explored again.`)
    .with("cycle", () => "This state is already on the path.")
    .with("cut", () => "The bound rules this branch out, so it is not explored.")
    .with("goal", () => "A goal: the moves on this path are a solution.")
    .with("dead-end", () =>
      outcome[node] === "open" ? "A dead end: there is no move." : "A dead end: the move fails.",
    )
    .exhaustive();
}

export function narrateStep(tree: Tree, { phase, node }: Step, undoes: boolean): string {
  const move = moveOf(tree, node);
  return match(phase)
    .with("start", () =>
      node === 0
        ? `The first state. ${explainKind(tree, 0)}`
        : "A new pass starts from the first state.",
    )
    .with("save", () =>
      undoes
        ? `Note move ${move}, which is all that undo will need.`
        : `Save the state, before trying move ${move}.`,
    )
    .with("mutate", () =>
      tree.recording.outcome[node] === "dead-end"
        ? `Apply move ${move}. ${explainKind(tree, node)}`
        : `Apply move ${move}.`,
    )
    .with("recurse", () => explainKind(tree, node))
    .with("restore", () =>
      undoes ? `Undo move ${move}.` : `Restore the state that was saved before move ${move}.`,
    )
    .exhaustive();
}

export function narrateNode(tree: Tree, node: number): string {
  const end = tree.end(node);
  const reached =
    tree.recording.depth[node] === 0 ? "The first state." : `After move ${moveOf(tree, node)}.`;
  const goals = counted(tree.goalsBetween(node, end), "goal");
  const below = end > node + 1 ? ` Below it: ${counted(end - node - 1, "node")}, ${goals}.` : "";
  return `${reached} ${tree.kind(node) === "open" ? "" : explainKind(tree, node)}${below}`;
}
