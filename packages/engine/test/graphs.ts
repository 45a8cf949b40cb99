// Random problems, all of one family: paths through a graph on a limited amount of fuel.
import fc from "fast-check";
import { defineProblem } from "backtrail";

export const graphs = ({ cyclic = false, costs = fc.integer({ min: -9, max: 9 }) } = {}) =>
  fc
    .integer({ min: 1, max: cyclic ? 6 : 9 })
    .chain((size) =>
      fc.record({
        tank: fc.integer({ min: 0, max: cyclic ? 2 : 8 }),
        nodes: fc.array(
          fc.record({
            isGoal: fc.integer({ min: 0, max: 7 }).map((roll) => roll === 3),
            last: costs,
            slack: fc.constantFrom(0, 0, 1, 7),
            edges: fc.array(
              fc.record({ hop: fc.nat(size), cost: costs, fuel: fc.constantFrom(0, 0, 1, 2) }),
              { minLength: 1, maxLength: cyclic ? 2 : 4, size: "max" },
            ),
          }),
          { minLength: size, maxLength: size },
        ),
      }),
    )
    .map(({ tank, nodes }) => ({
      tank,
      nodes: nodes.map((node, at) => ({
        ...node,
        isGoal: node.isGoal || at === nodes.length - 1,
        edges: node.edges
          .map((edge) => ({ ...edge, to: cyclic ? edge.hop : at + 1 + (edge.hop % 3) }))
          .filter((edge) => edge.to < nodes.length),
      })),
    }));

/** Every solution, in the order of moves, by plain recursion. No state comes twice on a path. */
export function bruteForce({ tank, nodes }, objective = "sum") {
  const found = [];
  const visit = (at, fuel, sum, worst, moves, seen) => {
    const name = objective === "score" ? `${at} ${fuel} ${worst}` : `${at} ${fuel}`;
    if (fuel > tank || seen.includes(name)) return;
    if (nodes[at].isGoal) {
      const cost = { sum: sum + nodes[at].last, score: worst, none: 0 }[objective];
      found.push({ moves, cost: cost + 0, answer: { at, fuel, moves } });
      return;
    }
    nodes[at].edges.forEach((edge, move) => {
      const worse = Math.max(worst, edge.cost);
      visit(edge.to, fuel + edge.fuel, sum + edge.cost, worse, [...moves, move], [...seen, name]);
    });
  };
  visit(0, 0, 0, 0, [], []);
  return found;
}

/** The best that is still to come from each node, fuel aside. */
function bestAhead(nodes, sign) {
  const ahead = nodes.map((node) => (node.isGoal ? sign * node.last : Infinity));
  for (const _ of nodes) {
    nodes.forEach(({ isGoal, edges }, at) => {
      if (!isGoal) ahead[at] = Math.min(...edges.map((edge) => sign * edge.cost + ahead[edge.to]));
    });
  }
  return ahead;
}

const inArray = (make, index) => ({
  field: make,
  get: (state) => Number(state.place[index]),
  set: (state, at) => (state.place[index] = at),
});
const asScalar = (values) => ({
  field: () => values[0],
  get: (state) => values.findIndex((value) => Object.is(value, state.place)),
  set: (state, at) => (state.place = values[at]),
});

/** Ways to keep the same number in a state. */
export const KINDS = {
  "small integers": asScalar([0, 1, 2, 3, 4, 5, 6, 7, 8]),
  "odd scalars": asScalar([0, -0x7eadbeef, -0x7eadbef0, 2 ** 31, 0.5, true, null, "1", 1n]),
  "integers like marks": asScalar([
    -0x7eadbeef,
    -0x7eadbef0,
    -(2 ** 31),
    -0x60000000,
    NaN,
    5,
    6,
    7,
    8,
  ]),
  "a small typed array": inArray(() => new Uint8Array(3), 2),
  "a large typed array": inArray(() => new Float64Array(41), 40),
  "a plain array": inArray(() => [0, 0], 1),
  "nested objects": {
    field: () => ({ deep: [{ at: 0 }], other: new Map([["a", [1]]]) }),
    get: (state) => state.place.deep[0].at,
    set: (state, at) => (state.place.deep[0].at = at),
  },
  "a Set": {
    field: () => new Set([0]),
    get: (state) => [...state.place][0],
    set(state, at) {
      state.place.clear();
      state.place.add(at);
    },
  },
  "null, then an object": {
    field: () => null,
    get: (state) => state.place?.at ?? 0,
    set(state, at) {
      if (at === 0) state.place = null;
      else if (state.place) state.place.at = at;
      else state.place = { at };
    },
  },
};

export function pathProblem({
  kind = "small integers",
  objective = "sum",
  sign = 1,
  bounded = false,
  keyed = false,
  dominance = false,
  cyclic = false,
  lazy = false,
  undo = false,
} = {}) {
  const { field, get, set } = KINDS[kind];
  const isScore = objective === "score";
  // A move carries what `undo` needs.
  const movesOf = (state, { nodes }) =>
    nodes[get(state)].edges.map((_, index) => index + 4 * get(state) + 64 * state.worst);
  const edgeOf = (move, { nodes }) => nodes[(move >> 2) & 15].edges[move & 3];
  const goal = isScore
    ? {
        score: (state) => state.worst,
        ...(bounded && { scoreBound: (state) => (sign === 1 ? state.worst : 9) }),
      }
    : {
        cost: (_, move, data) => edgeOf(move, data).cost,
        finalCost: (state, { nodes }) => nodes[get(state)].last,
        ...(bounded && {
          remainingBound: (state, { nodes, ahead }) =>
            sign * (ahead[get(state)] - nodes[get(state)].slack),
        }),
      };
  return defineProblem({
    prepare: (graph) => ({ ...graph, ahead: bestAhead(graph.nodes, sign) }),
    initial: () => ({ place: field(), fuel: 0, worst: 0, ...(keyed && { steps: 0 }) }),
    ...(lazy
      ? {
          *lazyMoves(state, data) {
            // Reads the state anew for each move, so it must have been restored.
            for (let index = 0; index < movesOf(state, data).length; index++) {
              yield movesOf(state, data)[index];
            }
          },
        }
      : { moves: (state, offer, data) => movesOf(state, data).forEach((move) => offer(move)) }),
    apply(state, move, data) {
      const edge = edgeOf(move, data);
      if (undo && state.fuel + edge.fuel > data.tank) return false;
      set(state, edge.to);
      state.fuel += edge.fuel;
      if (isScore) state.worst = Math.max(state.worst, edge.cost);
      if (keyed) state.steps++;
      if (state.fuel > data.tank) return false;
    },
    ...(undo && {
      undo(state, move, data) {
        set(state, (move >> 2) & 15);
        state.fuel -= edgeOf(move, data).fuel;
        state.worst = move >> 6;
        if (keyed) state.steps--;
      },
    }),
    isGoal: (state, { nodes }) => nodes[get(state)].isGoal,
    answer: (state, moves) => ({
      at: get(state),
      fuel: state.fuel,
      moves: moves.map((move) => move & 3),
    }),
    ...(objective !== "none" && { [sign === 1 ? "minimize" : "maximize"]: goal }),
    ...(keyed && { key: dominance ? ["place", "worst"] : ["place", "fuel", "worst"] }),
    ...(dominance && { dominance: { fuel: "less" } }),
    cyclic,
  });
}

/** A description of a problem and a graph that suits it. */
export const cases = fc
  .record({
    kind: fc.constantFrom(...Object.keys(KINDS)),
    objective: fc.constantFrom("sum", "sum", "score", "none"),
    sign: fc.constantFrom(1, -1),
    floats: fc.boolean(),
    bounded: fc.boolean(),
    keyed: fc.boolean(),
    dominance: fc.boolean(),
    cyclic: fc.constantFrom(false, false, true),
    lazy: fc.boolean(),
    undo: fc.boolean(),
  })
  .chain((shape) => {
    const whole = fc.integer({ min: shape.cyclic ? 0 : -9, max: 9 });
    const costs =
      shape.floats && shape.objective === "sum" ? whole.map((cost) => cost * 0.37) : whole;
    return fc.tuple(
      fc.constant({ ...shape, sign: shape.cyclic ? 1 : shape.sign }),
      graphs({ cyclic: shape.cyclic, costs }),
    );
  });
