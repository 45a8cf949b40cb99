// The laws of what lets a strategy skip states: bounds, keys and dominance.
import { reachable } from "../values/contents.ts";
import { digest } from "../values/digest.ts";
import type { ExactValues } from "./exact-values.ts";
import { fieldsOf, namedFields } from "./fields.ts";
import { type Findings, Violation } from "./findings.ts";
import {
  differs,
  type Edge,
  edgesOf,
  exceeds,
  type Node,
  showMoves,
  stateOf,
  traceOf,
} from "./graph.ts";
import type { Oracle } from "./oracle.ts";

/** How many others of its group each state is compared with. */
const MOST_RIVALS = 64;
const WITNESS_EFFORT = 5000;

function describeWay(path: Edge[]): string {
  if (path.length === 0) return "stopping here";
  return `the move${path.length === 1 ? "" : "s"} ${showMoves(path).join(", ")}`;
}

function describeEnd({ problem, sign }: Oracle, cost: number): string {
  const objective = problem.minimize ?? problem.maximize;
  if (cost === Infinity) return "no goal";
  if (!objective) return "a goal";
  return `a goal ${objective.score ? "with score" : "for"} ${sign * cost + 0}`;
}

export function checkBound(oracle: Oracle, exact: ExactValues, findings: Findings): void {
  const { problem, sign } = oracle;
  const name = (problem.minimize ?? problem.maximize)?.score ? "scoreBound" : "remainingBound";
  const tested = exact.nodes.filter(
    (node) => node.bound !== undefined && (exact.isClosed(node) || exact.rest(node) < Infinity),
  );
  if (tested.length > 0) findings.tried("bound", tested.length);
  const node = tested.find((each) => exceeds(each.bound as number, exact.rest(each)));
  if (node === undefined) return;
  const way = `${describeWay(exact.bestWayOn(node))} there is ${describeEnd(oracle, exact.rest(node))}`;
  const message = `${name} is ${sign * (node.bound as number) + 0} here, but after ${way}`;
  findings.add(new Violation("bound", message, [traceOf(node)]));
}

/** With the fields that `dominance` names. */
export function keyOf({ key, ranks }: Node): number {
  return ranks.length === 0 ? key : digest([key, ranks]);
}

function groupsOf(nodes: Node[], nameOf: (node: Node) => number): Node[][] {
  const groups = new Map<number, Node[]>();
  for (const node of nodes) {
    const name = nameOf(node);
    if (!groups.get(name)?.push(node)) groups.set(name, [node]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** The place among a node's moves of this edge's move, or else of one that is equal to it. */
function placeOf({ from, index }: Edge, node: Node): number {
  const same = node.offered.indexOf(from.offered[index]);
  if (same >= 0) return same;
  stateOf(from);
  const wanted = digest(from.moves[index]);
  stateOf(node);
  return node.moves.findIndex((move) => digest(move) === wanted);
}

/** The cost of a goal by the same moves from another node, or `undefined` where that is unexplored. */
function replay(start: Node, path: Edge[]): number | undefined {
  let [node, cost] = [start, 0];
  for (const step of path) {
    const same = placeOf(step, node);
    const edge = same < 0 && !node.hasMore ? "dead end" : node.edges[same];
    if (typeof edge !== "object") return edge && Infinity;
    [node, cost] = [edge.to, cost + edge.cost];
  }
  return node.isGoal ? cost + node.final : Infinity;
}

/** Moves that end differently from two nodes. The best way on is tried first. */
function contrast(
  oracle: Oracle,
  exact: ExactValues,
  pair: Node[],
  effort: number,
): string | undefined {
  for (const [side, node] of pair.entries()) {
    for (const { path, cost } of exact.solutions(node, effort)) {
      const other = replay(pair[1 - side], path);
      if (other === undefined || !differs(cost, other)) continue;
      const [a, b] = (side === 0 ? [cost, other] : [other, cost]).map((end) =>
        describeEnd(oracle, end),
      );
      return `after ${describeWay(path)}, A reaches ${a} and B ${b}`;
    }
  }
  return undefined;
}

/** True where the futures agree, the reason where they do not, and false where nothing is known. */
function compareFutures(oracle: Oracle, exact: ExactValues, pair: Node[]): string | boolean {
  const [a, b] = pair.map((node) => exact.future(node));
  if (a && b) {
    const costs = [a, b].map(({ best, mean }) => [...best, mean]);
    if (a.count === b.count && !costs[0].some((cost, at) => differs(cost, costs[1][at])))
      return true;
    return (
      contrast(oracle, exact, pair, WITNESS_EFFORT) ??
      `A leads to ${a.count} solutions, and B to ${b.count} at other costs`
    );
  }
  const [first, second] = pair.map((node) => exact.rest(node));
  // In a cyclic problem, free moves can put equal costs on two states of which one needs the other.
  const [near, far] = pair.map((node) => exact.bestWayOn(node).length);
  if (pair.every((node) => exact.isClosed(node)) && !differs(first, second) && near === far)
    return true;
  return (
    contrast(oracle, exact, pair, 0) ??
    (first < Infinity && replay(pair[1], exact.bestWayOn(pair[0])) !== undefined)
  );
}

/** The fields in which two nodes differ, and the changed objects that their states do not lead to. */
function describeDifference({ world }: Oracle, pair: Node[]): string {
  const { original } = world;
  const held = pair.map((node) => reachable([stateOf(node)]));
  const objects = [...new Set(pair.flatMap(({ changes }) => [...changes.keys()]))].filter(
    (object) => world.isLasting(object) && !held.some((found) => found.has(object)),
  );
  const fields = fieldsOf(stateOf(pair[0]));
  const [ours, theirs] = pair.map((node) => {
    const state = stateOf(node);
    return [...fields.map((field) => state?.[field]), ...objects].map((part) => digest(part));
  });
  const names = objects.map((object) =>
    original.contents.has(object) ? original.pathTo(object) : "an object that a move leads to",
  );
  const unlike = new Set([...fields, ...names].filter((_, at) => ours[at] !== theirs[at]));
  if (unlike.size > 0) return `, and differ only in ${[...unlike].join(", ")}`;
  const [one, other] = pair.map((node) => digest(stateOf(node)));
  return one === other ? ", and differ only in the identity or the order of their objects" : "";
}

export function checkKey(oracle: Oracle, exact: ExactValues, findings: Findings): void {
  const { problem, root } = oracle;
  const [named, fields] = [namedFields(problem), fieldsOf(stateOf(root))];
  const groups = groupsOf(exact.nodes, keyOf);
  const isWhole =
    groups.length === 0 && fields.length > 0 && fields.every((field) => named.includes(field));
  if (problem.key && isWhole) findings.holds("key", "the key is the whole state");
  const waysMeet = exact.nodes.flatMap(edgesOf).some((edge) => edge !== edge.to.arrival);
  if (problem.key && !isWhole && waysMeet && groups.length === 0) {
    findings.holds("key", "wherever ways met, equal keys meant equal states");
  }
  for (const group of groups) {
    const first = group.find((node) => exact.isClosed(node)) ?? group[0];
    for (const other of group) {
      const verdict = other !== first && compareFutures(oracle, exact, [first, other]);
      if (verdict === true) findings.tried("key");
      if (typeof verdict !== "string") continue;
      const message = `A and B have equal keys${describeDifference(oracle, [first, other])}; but ${verdict}`;
      return findings.add(new Violation("key", message, [traceOf(first), traceOf(other)]));
    }
  }
}

export function checkDominance(oracle: Oracle, exact: ExactValues, findings: Findings): void {
  const { problem, root } = oracle;
  const ranks = Object.entries(problem.dominance ?? {});
  if (ranks.length === 0) return;
  const measures = (node: Node): number[] => [
    exact.spent(node),
    ...ranks.map(([, better], at) => (better === "less" ? 1 : -1) * Number(node.ranks[at])),
  ];
  const total = (node: Node): number => exact.spent(node) + exact.rest(node);
  const fail = (a: Node, b: Node, why: string): void => {
    const message = `A dominates B, but ${describeWay(exact.bestWayOn(b))} from B ${why}`;
    findings.add(
      new Violation(
        "dominance",
        message,
        [a, b].map((node) => traceOf(node, exact.bestWayTo(node))),
      ),
    );
  };
  const dominators = new Map<Node, Node>();
  for (const group of groupsOf(exact.nodes, ({ key }) => key)) {
    const rivals = group.filter((node) => exact.isClosed(node)).slice(0, MOST_RIVALS);
    const theirs = rivals.map(measures);
    for (const node of group) {
      const ours = measures(node);
      for (const [index, rival] of rivals.entries()) {
        if (rival === node || theirs[index].some((measure, at) => measure > ours[at])) continue;
        if (exact.isClosed(node) || total(node) < Infinity) findings.tried("dominance");
        if (theirs[index].some((measure, at) => measure < ours[at])) dominators.set(node, rival);
        if (!exceeds(total(rival), total(node))) continue;
        const [good, bad] = [node, rival].map((each) => describeEnd(oracle, total(each)));
        return fail(rival, node, `would give ${good} in all, and A at best ${bad}`);
      }
    }
  }
  // A state can also dominate the very states through which its own best way leads.
  if (!exact.isClosed(root)) return;
  if (
    !exceeds(
      exact.bestThrough((node) => !dominators.has(node)),
      exact.rest(root),
    )
  )
    return;
  const lost = exact.bestWayOn(root).find(({ to }) => dominators.has(to))?.to;
  if (lost)
    fail(
      dominators.get(lost) as Node,
      lost,
      "would end a best solution, and none is left without dominated states",
    );
}
