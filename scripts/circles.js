// Finds circles of imports that pass through a folder.

/** The shortest way from a node back to itself, if there is one. */
function circleFrom(start, edges) {
  const ways = [[start]];
  const seen = new Set();
  for (const way of ways) {
    for (const next of edges.get(way.at(-1))?.keys() ?? []) {
      if (next === start) return [...way, next];
      if (!seen.has(next)) ways.push([...way, next]);
      seen.add(next);
    }
  }
  return undefined;
}

/** The two entries of one folder under which these files lie. A folder's name ends in a slash. */
function siblingsAbove(paths) {
  const [from, to] = paths.map((path) => path.split(/(?<=\/)/));
  const depth = from.findIndex((part, index) => part !== to[index]) + 1;
  return [from, to].map((parts) => parts.slice(0, depth).join(""));
}

/**
 * `imports` are pairs of files. Among the entries of each folder, an inner folder counts as a whole.
 * Each circle is given as the imports that make it.
 */
export function circles(imports) {
  const edges = new Map();
  for (const pair of imports) {
    const [from, to] = siblingsAbove(pair);
    if (!edges.has(from)) edges.set(from, new Map());
    if (!edges.get(from).has(to)) edges.get(from).set(to, pair);
  }
  const found = [];
  for (const folder of [...edges.keys()].filter((entry) => entry.endsWith("/"))) {
    const circle = circleFrom(folder, edges);
    if (!circle) continue;
    found.push(circle.slice(1).map((to, index) => edges.get(circle[index]).get(to)));
    // Or else each of its folders would report it again.
    edges.get(folder).delete(circle[1]);
  }
  return found;
}
