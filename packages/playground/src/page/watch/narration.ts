import { match } from "ts-pattern";
import type { Objective, Watched } from "../../protocol.ts";
import type { Step } from "../../tree/timeline.ts";
import type { Tree } from "../../tree/tree.ts";
import { counted, formatNumber, shorten } from "../shared/format.ts";

function moveOf({ recording: { move, isWorded } }: Tree, node: number): string {
  return isWorded[node] ? `“${shorten(move[node], 100)}”` : `move ${shorten(move[node], 60)}`;
}

function explainCut(tree: Tree, node: number): string {
  const { bound, reasons } = tree.recording;
  const { cut = "hopeless", best = NaN } = reasons.get(node) ?? {};
  const { threshold = NaN } = reasons.get(tree.root(node)) ?? {};
  const promise = `Its bound promises ${formatNumber(bound[node])} at best`;
  return match(cut)
    .with("best", () => `${promise}, which does not beat the best so far, ${formatNumber(best)}.`)
    .with("threshold", () =>
      Number.isFinite(threshold)
        ? `${promise}, which is past this pass's threshold of ${formatNumber(threshold)}.`
        : `${promise}, which becomes the threshold of the next pass.`,
    )
    .with("hopeless", () => "Its bound says that no goal can be reached from here.")
    .with("free", () => "The move costs nothing and may go in circles, so this pass leaves it.")
    .exhaustive();
}

function explainGoal(
  { recording: { cost, reasons } }: Tree,
  node: number,
  objective: Objective | undefined,
): string {
  if (!objective) return "A goal: the moves on this path are a solution.";
  const { best, improves } = reasons.get(node) ?? {};
  const found = `A goal, with ${objective} ${formatNumber(cost[node])}`;
  if (best === undefined) return `${found}: the first solution.`;
  return `${found}, which ${improves ? "beats" : "does not beat"} the best so far, ${formatNumber(best)}.`;
}

/** Why some of a node's moves were never tried, if they were not. */
function explainUntried(tree: Tree, node: number): string {
  const { bound, reasons, isDone, cutOff } = tree.recording;
  const { skipped } = reasons.get(node) ?? {};
  if (!skipped) {
    if (isDone[node] || tree.end(node) > node + 1) return "";
    if (node < tree.size - 1)
      return "The pass is given up here, before this node's moves are tried.";
    return `The ${cutOff ? "recording" : "run"} ends here, before this node's moves are tried.`;
  }
  const moves =
    skipped.moves === undefined
      ? "Any further moves are"
      : `${counted(skipped.moves, "move")} from here ${skipped.moves === 1 ? "is" : "are"}`;
  if (skipped.why === "discrepancies")
    return `${moves} left untried: this pass has used up its discrepancies.`;
  const promise = Number.isNaN(bound[node]) ? "" : ` of ${formatNumber(bound[node])}`;
  const best = skipped.best === undefined ? "" : `, ${formatNumber(skipped.best)}`;
  return `${moves} left untried: the bound${promise} does not beat the best so far${best}.`;
}

function explainKind(tree: Tree, node: number, objective: Objective | undefined): string {
  const { outcome, twin } = tree.recording;
  const earlier = twin[node] < 0 ? "before" : `at node ${formatNumber(twin[node] + 1)}`;
  return match(tree.kind(node))
    .with("open", () => "Not a goal, so its moves are tried in turn.")
    .with("repeat", () => `The same state was explored ${earlier}, and is explored again.`)
    .with("reused", () => `This state was met ${earlier}, so it is not explored again.`)
    .with(
      "dominated",
      () =>
        `Dominated: the state ${earlier} is at least as good in every way, so this one is not explored.`,
    )
    .with("left", () => explainUntried(tree, node))
    .with("cycle", () => "This state is already on the path.")
    .with("cut", () => explainCut(tree, node))
    .with("goal", () => explainGoal(tree, node, objective))
    .with("dead-end", () =>
      outcome[node] === "open" ? "A dead end: there is no move." : "A dead end: the move fails.",
    )
    .exhaustive();
}

function explainPass(tree: Tree, root: number): string {
  const { threshold = NaN, discrepancies } = tree.recording.reasons.get(root) ?? {};
  const start = root === 0 ? "The first state" : "A new pass starts from the first state";
  if (Number.isFinite(threshold))
    return `${start}, with a threshold of ${formatNumber(threshold)}.`;
  if (discrepancies === undefined) return `${start}.`;
  return `${start}. This pass may stray from the first choice ${counted(discrepancies, "time")}.`;
}

export function narrateStep(
  tree: Tree,
  { phase, node }: Step,
  { undoes, objective }: Watched,
): string {
  const move = moveOf(tree, node);
  const kind = (): string => explainKind(tree, node, objective);
  const parent = tree.parent[node];
  return match(phase)
    .with(
      "start",
      () => `${explainPass(tree, node)} ${node === 0 || tree.kind(node) !== "open" ? kind() : ""}`,
    )
    .with("save", () =>
      undoes
        ? `Note ${move}, which is all that undo will need.`
        : `Save the state, before trying ${move}.`,
    )
    .with(
      "mutate",
      () => `Apply ${move}. ${tree.recording.outcome[node] === "dead-end" ? kind() : ""}`,
    )
    .with("recurse", kind)
    .with("restore", () => {
      const back = undoes ? `Undo ${move}.` : `Restore the state that was saved before ${move}.`;
      return `${back} ${tree.end(node) === tree.end(parent) ? explainUntried(tree, parent) : ""}`;
    })
    .exhaustive()
    .trim();
}

export function narrateNode(tree: Tree, node: number, { objective }: Watched): string {
  const end = tree.end(node);
  const goals = counted(tree.goalsBetween(node, end), "goal");
  const sentences = [
    tree.recording.depth[node] === 0 ? explainPass(tree, node) : `After ${moveOf(tree, node)}.`,
    tree.kind(node) !== "open" && explainKind(tree, node, objective),
    end > node + 1 &&
      `Below it: ${counted(end - node - 1, "node")}, ${goals}. ${explainUntried(tree, node)}`,
  ];
  return sentences.filter(Boolean).join(" ").trim();
}
