import type { Network } from "../core/network.ts";

/** A helper variable is taken to belong with the others of a constraint of up to this size. */
const MOST_LINKED = 3;
const LEAST_GROUP = 3;
const MOST_FAMILIES = 3;

/**
 * The model's structure, as its constraints show it. A group is the variables of one constraint, as
 * indexes into `views`, and a family is the groups of one size: the rows of a grid, say, or its columns.
 */
export function familiesOf(network: Network, views: readonly number[]): number[][][] {
  const owners = new Int32Array(network.lower.length / 2).fill(-1);
  views.forEach((view, index) => (owners[view >> 1] = index));
  const link = (linked: readonly number[]): void => {
    const owner = linked.reduce((known, view) => (known >= 0 ? known : owners[view >> 1]), -1);
    for (const view of linked) if (owners[view >> 1] < 0 && view > 1) owners[view >> 1] = owner;
  };
  const scopes = network.propagators.map((propagator) => [
    ...propagator.watched(),
    propagator.guard.view,
  ]);
  const { items, size } = network.clauses;
  for (let pass = 0; pass < 2; pass++) {
    for (let at = 0; at < size; at += 1 + 2 * items[at])
      if (items[at] === 2) link([items[at + 1], items[at + 3]]);
    for (const scope of scopes) if (scope.length <= MOST_LINKED) link(scope);
  }

  const bySize = new Map<number, Map<string, number[]>>();
  for (const scope of scopes) {
    if (scope.length < LEAST_GROUP) continue;
    const group = [...new Set(scope.map((view) => owners[view >> 1]))].filter(
      (owner) => owner >= 0,
    );
    if (group.length < LEAST_GROUP || group.length > views.length / 3) continue;
    group.sort((one, other) => one - other);
    if (!bySize.has(group.length)) bySize.set(group.length, new Map());
    bySize.get(group.length)!.set(group.join(), group);
  }
  // The best families cover every variable, and each of them once.
  const rated = [...bySize.values()].map((groups) => {
    const family = [...groups.values()].sort((one, other) => one[0] - other[0]);
    const members = family.flat();
    const covered = new Set(members).size;
    return { family, covered, rating: covered * Math.sqrt(covered / members.length) };
  });
  return rated
    .filter(({ covered }) => covered >= views.length / 2)
    .sort((one, other) => other.rating - one.rating)
    .slice(0, MOST_FAMILIES)
    .map(({ family }) => family);
}
