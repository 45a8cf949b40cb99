import { placeAmong } from "../../core/sorted.ts";
import type { Evaluator } from "../graph/evaluator.ts";

/** A node that reads other nodes has no group if they have more variables than this. */
const MOST_GATHERED = 512;
/** A group this small within another is a window on it, such as three days of a row. */
const MOST_WINDOW = 12;
/** Only so many larger groups are asked whether they hold a group. */
const MOST_ASKED = 8;
const MEMBER_WORK = 4;
const SLICE = 50_000;
/** A kind of move is taken to have earned 1 in a group for this much work, before it is tried there. */
const PRIOR_WORK = 2000;

/** The variables of a rule or a term, in order: a row of a grid, say, or a column. */
export class Group {
  readonly members: Int32Array;
  /** By kind of move: what it has earned within the group, and its work. */
  private readonly accounts: number[];

  constructor(members: Int32Array, kinds: number) {
    this.members = members;
    this.accounts = Array.from({ length: 2 * kinds }, (_, at) => (at & 1 ? PRIOR_WORK : 1));
  }

  rateOf(kind: number): number {
    return this.accounts[2 * kind] / this.accounts[2 * kind + 1];
  }

  record(kind: number, work: number, reward: number): void {
    this.accounts[2 * kind] += reward;
    this.accounts[2 * kind + 1] += work;
  }
}

/** By variable: the groups that it is in. One that adds little to a larger group is left out. Yields its work. */
export function* groupsOf(
  { graph, wiring }: Evaluator,
  kinds: number,
): Generator<number, Group[][], void> {
  const { nodes, variables } = graph;
  const scopes = new Map<number, Int32Array>();
  let work = 0;
  for (const node of wiring.live) {
    const members = new Set<number>();
    const { sources } = nodes[node].input;
    const isKnown = sources.every((source) => {
      const owner = graph.ownerOf(source);
      if (owner >= 0) return members.add(owner);
      const scope = scopes.get(source);
      if (!scope || scope.length > MOST_GATHERED) return false;
      for (const member of scope) members.add(member);
      return members.size <= Math.max(MOST_GATHERED, 2 * sources.length);
    });
    if (isKnown) scopes.set(node, Int32Array.from(members).sort());
    work += MEMBER_WORK * (members.size + sources.length);
    if (work > SLICE) yield work;
    if (work > SLICE) work = 0;
  }
  const groups = variables.map((): Group[] => []);
  for (const scope of [...scopes.values()].sort((one, other) => other.length - one.length)) {
    if (scope.length < 2) break;
    const isNeedless = ({ members: larger }: Group): boolean =>
      (2 * scope.length > larger.length ||
        (scope.length <= MOST_WINDOW && 2 * larger.length <= variables.length)) &&
      scope.every((member) => placeAmong(larger, member) >= 0);
    if (!groups[scope[0]].slice(0, MOST_ASKED).some(isNeedless)) {
      const group = new Group(scope, kinds);
      for (const member of scope) groups[member].push(group);
    }
    work += MEMBER_WORK * scope.length;
    if (work > SLICE) yield work;
    if (work > SLICE) work = 0;
  }
  // A group of nearly all variables tells nothing, where a variable has others.
  return groups.map((own) => {
    const telling = own.filter(({ members }) => 2 * members.length <= variables.length);
    return telling.length > 0 ? telling : own;
  });
}
