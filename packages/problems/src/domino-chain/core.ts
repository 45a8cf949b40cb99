/** Two vertices, and how many edges join them. */
export type Bundle = [first: number, second: number, edges: number];

/** A graph has `factor` times as many circuits as its core. The empty core has one. */
export interface Reduced {
  factor: bigint;
  /** The bundles that remain, as text, so that equal cores are equal keys. */
  core: string;
}

/**
 * Takes out of a graph of even degrees whatever needs no case analysis: loops, and vertices
 * that have two edges or one neighbour.
 */
export function reduce(bundles: readonly Bundle[]): Reduced {
  const links: Map<number, number>[] = [];
  const degrees: number[] = [];
  const factors: number[] = [];
  let closed = 0;

  const link = (vertex: number, other: number, edges: number): void => {
    links[vertex].set(other, (links[vertex].get(other) ?? 0) + edges);
    degrees[vertex] += edges;
  };
  // A loop fits into any pass through its vertex, either way round. With no pass, it is a circuit.
  const addLoops = (vertex: number, loops: number): void => {
    for (let halves = degrees[vertex]; loops > 0; loops--, halves += 2) {
      if (halves === 0) closed++;
      else factors.push(halves);
    }
  };

  for (const [first, second, edges] of bundles) {
    while (links.length <= Math.max(first, second)) {
      links.push(new Map());
      degrees.push(0);
    }
    if (first === second || edges === 0) continue;
    link(first, second, edges);
    link(second, first, edges);
  }
  const loops = degrees.map(() => 0);
  for (const [first, second, edges] of bundles) if (first === second) loops[first] += edges;
  loops.forEach((amount, vertex) => addLoops(vertex, amount));

  const waiting = [...links.keys()];
  for (const vertex of waiting) {
    const degree = degrees[vertex];
    if (degree !== 2 && links[vertex].size !== 1) continue;
    const [first, second = first] = links[vertex].keys();
    for (const [other, edges] of links[vertex]) {
      links[other].delete(vertex);
      degrees[other] -= edges;
      waiting.push(other);
    }
    links[vertex].clear();
    degrees[vertex] = 0;
    if (first === second) {
      for (let partners = degree - 1; partners > 1; partners -= 2) factors.push(partners);
      addLoops(first, degree / 2);
    } else {
      link(first, second, 1);
      link(second, first, 1);
    }
  }

  const core = writeCore(links, degrees);
  // One circuit must hold every edge, so none may close while anything else is left.
  if (closed > (core === "" ? 1 : 0)) return { factor: 0n, core: "" };
  return { factor: product(factors), core };
}

/**
 * Numbers the vertices by degree and then by their surroundings, so that graphs of one shape
 * mostly come out equal. The text holds every edge, so a tie costs time but never the count.
 */
function writeCore(links: Map<number, number>[], degrees: number[]): string {
  let colors = degrees;
  for (let round = 0; round < 3; round++) {
    const known = colors;
    colors = links.map((around, vertex) => {
      let color = known[vertex];
      for (const [other, edges] of around) color = (color + scramble(known[other], edges)) | 0;
      return color;
    });
  }
  const order = [...links.keys()]
    .filter((vertex) => degrees[vertex] > 0)
    .sort((left, right) => degrees[left] - degrees[right] || colors[left] - colors[right]);
  const places = degrees.map(() => 0);
  order.forEach((vertex, place) => (places[vertex] = place));
  const numbers: number[] = [];
  order.forEach((vertex, place) => {
    const later = [...links[vertex].keys()].filter((other) => places[other] > place);
    for (const other of later.sort((left, right) => places[left] - places[right])) {
      numbers.push(place, places[other], links[vertex].get(other)!);
    }
  });
  return numbers.join();
}

/**
 * What is left for each way in which one edge into vertex 0, which has the fewest, can go on.
 * The core is held packed meanwhile, since thousands of these may be open at once.
 */
export function* joins(core: string): Generator<Reduced> {
  const packed = new Int32Array(core.split(",").map(Number));
  packed[2]--;
  for (let exit = 0; packed[exit] === 0; exit += 3) {
    if (packed[exit + 2] > 0) yield join(packed, exit);
  }
}

function join(packed: Int32Array, exit: number): Reduced {
  const bundles: Bundle[] = [[packed[1], packed[exit + 1], 1]];
  for (let index = 0; index < packed.length; index += 3) {
    bundles.push([packed[index], packed[index + 1], packed[index + 2] - (index === exit ? 1 : 0)]);
  }
  const { factor, core } = reduce(bundles);
  return { factor: BigInt(packed[exit + 2]) * factor, core };
}

function scramble(color: number, edges: number): number {
  const mixed = Math.imul(color ^ Math.imul(edges, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
}

/** By halves, since multiplying a long product by one small number at a time is quadratic. */
export function product(factors: readonly number[], start = 0, end = factors.length): bigint {
  if (end - start <= 1) return BigInt(start < end ? factors[start] : 1);
  const middle = (start + end) >> 1;
  return product(factors, start, middle) * product(factors, middle, end);
}
