import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { count, defineProblem, solutions, solve } from "backtrail";
import { threeBits } from "./small.ts";

const rows = (length) => Array.from({ length }, (_, index) => ({ index, cells: [0] }));

/** Changes that keep a state a tree. */
const EDITS = [
  (state, at) => state.rows[at].cells[0]++,
  (state, at) => state.rows[at].cells.push(at),
  (state, at) => state.rows.push(...state.rows.splice(at, 1)),
  (state) => state.rows.reverse(),
  (state) => state.rows.sort((one, other) => other.cells.length - one.cells.length),
  (state) => ([state.rows, state.spare] = [state.spare, state.rows]),
  (state, at) => (state.rows = state.rows.filter((_, index) => index !== at)),
  (state, at) => (state.rows = state.rows.map((row) => ({ ...row, index: at }))),
  (state, at) => state.map.set(at, { held: [state.rows.pop()] }),
  (state) => state.map.forEach(({ held }) => held[0].cells[0]++),
  (state) => state.set.add(state.rows.shift()),
  (state) => state.set.forEach((row) => row.cells.push(7)),
  (state) => (state.set = new Set([...state.set].slice(1))),
  (state) => (state.list = { row: state.rows.pop(), rest: state.list }),
  (state) => state.list && state.list.row.cells[0]++,
  (state, at) => delete state.rows[at].index,
  (state) => state.rows.push(...rows(12)),
];

describe.each([
  ["scanned", 8],
  ["behind proxies", 80],
])("a state that is %s", (_, size) => {
  test("ends as plain mutation would leave it", () => {
    const start = () => ({
      depth: 0,
      rows: rows(size),
      spare: rows(size),
      map: new Map(),
      set: new Set(),
      list: null,
    });
    const edit = (state, [kind, at]) => {
      EDITS[kind](state, at);
      state.depth++;
    };
    const problem = defineProblem({
      initial: start,
      moves: (state, offer, levels) => levels[state.depth].forEach((move) => offer(move)),
      apply: edit,
      isGoal: (state, levels) => state.depth === levels.length,
      answer: (state) => state,
    });
    const move = fc.tuple(fc.nat(EDITS.length - 1), fc.nat(2));
    const level = fc.array(move, { minLength: 2, maxLength: 2 });
    fc.assert(
      fc.property(fc.array(level, { minLength: 4, maxLength: 4 }), (levels) => {
        const found = [...solutions(problem, levels, { strategy: "dp" })];
        expect(found).toHaveLength(16);
        for (const { answer, moves } of [...found, solve(problem, levels, { strategy: "bfs" })]) {
          const state = start();
          for (const step of moves) edit(state, step);
          expect(isDeepStrictEqual(answer, state), JSON.stringify(moves)).toBe(true);
        }
      }),
      { seed: size, numRuns: 25 * Number(process.env.PROPERTY_SCALE ?? 1) },
    );
  });

  test("changes an object that it holds twice as one", () => {
    const apply = (state, move) => {
      state.chosen.cells[0]++;
      state.chosen = state.rows[move];
    };
    const answer = ({ rows }) =>
      [rows[0], rows[1], rows.at(-1)].map(({ cells }) => cells[0]).join("");
    const input = rows(size * 2);
    const problem = threeBits({ apply, answer }, (data) => ({ rows: data, chosen: data.at(-1) }));
    expect(Array.from(solutions(problem, input), (found) => found.answer).join()).toBe(
      "201,201,111,111,111,111,021,021",
    );
    expect(input).toEqual(rows(size * 2));
  });

  test("finds an object that it holds twice", () => {
    const apply = (state, move) => {
      if (state.chosen && !state.rows.includes(state.chosen)) return false;
      state.rows[2].cells[0]++;
      state.chosen = state.rows[move];
    };
    const fields = () => ({ rows: rows(size * 2), chosen: null });
    expect(count(threeBits({ apply }, fields), null).count).toBe(8n);
  });
});

test("with undo, an object in two fields stays one", () => {
  const problem = threeBits(
    {
      apply: (state, move) => void (state.first.load += move),
      undo(state, move) {
        state.first.load -= move;
        state.depth--;
      },
      answer: (state) => state.bins[0].load,
    },
    () => {
      const bins = [{ load: 0 }];
      return { bins, first: bins[0] };
    },
  );
  const loads = [...solutions(problem, null)].map(({ answer }) => answer);
  expect(loads).toEqual([0, 1, 1, 2, 1, 2, 2, 3]);
});

test("apply may tie objects into cycles", () => {
  const apply = (state) => {
    if (state.depth === 0) state.knot.left = state.knot.right = state.knot;
  };
  const problem = threeBits({ apply }, () => ({ knot: {} }));
  expect(count(problem, null).count).toBe(8n);
});

test.each(["ring", "chain"])("a state may stand on a node of a long %s from the input", (shape) => {
  const nodes = Array.from({ length: 12_000 }, (_, index) => ({ index, next: null }));
  nodes.forEach((node, index) => {
    node.next = nodes[index + 1] ?? (shape === "ring" ? nodes[0] : null);
  });
  const problem = defineProblem({
    initial: (first) => ({ at: first }),
    moves: (state, offer) => offer(state.at.next),
    apply(state, node) {
      state.at = node;
    },
    isGoal: (state) => state.at.index === 3,
    answer: (state) => state.at === nodes[3],
    cyclic: true,
  });
  expect(solve(problem, nodes[0])).toMatchObject({ status: "solved", answer: true });
});

test.each([
  ["bigints that differ only past 64 bits", (sum) => BigInt(sum) << 64n],
  ["long strings", (sum) => `${"x".repeat(40_000)}${sum}`],
  ["long arrays", (sum) => [...Array(9000).fill(1), sum]],
])("keys tell %s apart, and merge equal ones", (_, make) => {
  const apply = (state, move) => void (state.value = make((state.sum += move)));
  const problem = threeBits({ apply, key: ["depth", "value"] }, () => ({ sum: 0, value: make(0) }));
  expect(count(problem, null)).toMatchObject({ count: 8n, stats: { states: 6 } });
});
