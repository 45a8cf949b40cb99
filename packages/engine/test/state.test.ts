import { expect, test } from "vitest";
import { bitset, count, cursor, defineProblem, ProblemError, solutions, solve } from "backtrail";
import { inBothLoops } from "./modes.ts";
import { threeBits } from "./small.ts";

/** Orders of the input's items, however `take` finds the move in the state. */
const orders = (take, changes = {}) =>
  defineProblem({
    initial: (items) => ({ left: items, taken: [] }),
    moves: (state, offer) => state.left.forEach((item) => offer(item)),
    apply(state, item) {
      take(state, item);
      state.taken.push(item);
    },
    isGoal: (state) => state.left.length === 0 || state.taken.length > 4,
    answer: (state) => state.taken,
    ...changes,
  });

inBothLoops(() => {
  test.each([2 ** 31, 0.5, -0, NaN, true, null, undefined, "x", 5n, -0x7eadbeef])(
    "%s survives as a field and as a move",
    (value) => {
      const seen = [];
      const problem = threeBits(
        {
          moves: (state, offer) =>
            [1, state.depth === 1 ? value : 2].forEach((move) => offer(move)),
          apply(state, move) {
            if (state.depth === 2) seen.push(state.last);
            state.last = move;
          },
        },
        () => ({ last: 0 }),
      );
      expect([...solutions(problem, 0)][2].moves).toEqual([1, value, 1]);
      expect(seen).toEqual([1, 1, value, value, 1, 1, value, value]);
    },
  );

  test("a typed array beside objects is restored", () => {
    const problem = defineProblem({
      initial: () => ({ used: new Uint8Array(4), log: [{ size: 0 }] }),
      moves: (state, offer) => state.used.forEach((isUsed, index) => isUsed || offer(index)),
      apply(state, index) {
        state.used[index] = 1;
        state.log[0].size++;
      },
      isGoal: (state) => state.log[0].size === 4,
    });
    expect(count(problem, 0).count).toBe(24n);
  });

  test("apply may change nested state and then give up", () => {
    const apply = (state, move) => {
      state.rows[0].push(move);
      if (state.rows[0].join("").includes("11")) return false;
    };
    expect(
      count(
        threeBits({ apply }, () => ({ rows: [[]] })),
        0,
      ).count,
    ).toBe(5n);
  });

  test.each(
    Object.entries({
      indexOf: (state, item) => void state.left.splice(state.left.indexOf(item), 1),
      filter: (state, item) => void (state.left = state.left.filter((other) => other !== item)),
    }),
  )("an object move is found in the state by %s, and keeps its identity", (_, take) => {
    const items = ["a", "b", "c", "d"].map((name) => ({ name, tags: [] }));
    for (const strategy of ["dfs", "dp"]) {
      const all = [...solutions(orders(take), items, { strategy })];
      expect(new Set(all.map(({ answer }) => answer.map(({ name }) => name).join(""))).size).toBe(
        24,
      );
      expect(
        all.every(({ answer, moves }) =>
          [...answer, ...moves].every((item) => items.includes(item)),
        ),
      ).toBe(true);
    }
    expect(
      solve(orders(take), items, { strategy: "bfs" }).moves.every((item) => items.includes(item)),
    ).toBe(true);
    expect(Object.isFrozen(items) || Object.isFrozen(items[0])).toBe(false);
    expect(items).toHaveLength(4);
  });

  test.each([0, 60])(
    "an object from data is found in the state, beside %i other containers",
    (others) => {
      const problem = defineProblem({
        initial: ({ items }) => ({
          list: [...items],
          set: new Set(items),
          others: Array.from({ length: others }, () => []),
        }),
        moves: (state, offer, { items }) =>
          items.forEach((item, index) => state.list.includes(item) && offer(index)),
        apply(state, index, { items }) {
          state.list.splice(state.list.indexOf(items[index]), 1);
          state.set.delete(items[index]);
        },
        isGoal: (state) => state.list.length === 0 && state.set.size === 0,
      });
      const items = [{ name: "a" }, [1, 2], { name: "c", tags: [] }, { name: "d" }];
      const before = structuredClone(items);
      expect(
        new Set(Array.from(solutions(problem, { items }), ({ moves }) => moves.join())).size,
      ).toBe(24);
      expect(count(problem, { items }).count).toBe(24n);
      expect(items).toEqual(before);
    },
  );

  test.each([0, 60])(
    "an object from data that apply changes is put back, beside %i other containers",
    (others) => {
      const problem = threeBits(
        {
          apply(state, move) {
            state.bytes[0] += move;
            state.total += move;
            state.rows[state.depth % 2][0] += move;
            state.jobs[0].log.push(move);
          },
          answer: ({ bytes, total, rows, jobs }) =>
            [bytes[0], total, rows[0][0] + rows[1][0], jobs[0].log.length].join(""),
        },
        (input) => ({
          ...input,
          total: 0,
          bytes: new Uint8Array(1),
          others: Array.from({ length: others }, () => []),
        }),
      );
      const input = { rows: [[0], [0]], jobs: [{ log: [] }] };
      expect(Array.from(solutions(problem, input), ({ answer }) => answer)).toEqual(
        [0, 1, 1, 2, 1, 2, 2, 3].map((ones) => `${ones}${ones}${ones}3`),
      );
      expect(input).toEqual({ rows: [[0], [0]], jobs: [{ log: [] }] });
    },
  );

  test("objects inside a move are found in a nested Set", () => {
    const problem = defineProblem({
      initial: (items) => ({ shelf: { left: new Set(items), notes: [[0]] } }),
      moves: (state, offer) => state.shelf.left.forEach((item) => offer({ item })),
      apply(state, { item }) {
        state.shelf.left.delete(item);
        state.shelf.notes[0][0]++;
      },
      isGoal: (state) => state.shelf.notes[0][0] === 3,
      answer: (state) => state.shelf.left.size,
    });
    expect([...solutions(problem, [{}, {}, {}])].map(({ answer }) => answer)).toEqual([
      0, 0, 0, 0, 0, 0,
    ]);
  });

  test("objects may be moved into new containers", () => {
    const apply = (state, move) => {
      const row = state.rows.pop();
      row.push(move);
      state.held = new Map([[move, new Set([{ row }])]]);
      state.rows = [[...row]];
    };
    const answer = (state) => [...[...state.held.values()][0]][0].row.join("");
    const problem = threeBits({ apply, answer }, () => ({ rows: [[]], held: null }));
    expect([...solutions(problem, 0)].map(({ answer }) => answer)).toEqual([
      "000",
      "001",
      "010",
      "011",
      "100",
      "101",
      "110",
      "111",
    ]);
  });

  test("a move's own object may be changed, and is put back", () => {
    const items = [{ uses: 0 }, { uses: 0 }];
    const problem = orders((_, item) => item.uses++, {
      moves: (state, offer) => state.left.forEach((item) => item.uses < 3 && offer(item)),
    });
    // Five picks of two items, neither more than three times.
    expect(count(problem, items).count).toBe(20n);
    expect(items).toEqual([{ uses: 0 }, { uses: 0 }]);
  });

  test.each([false, true])("the input is never changed (undo: %s)", (undoes) => {
    const change = (state, by) => {
      state.grid[0][0] += by;
      state.flat[0] += by;
      state.bytes[0] += by;
    };
    const problem = threeBits(
      {
        apply: (state, move) => change(state, move),
        answer: ({ grid, flat, bytes }) => grid[0][0] + flat[0] + bytes[0],
        ...(undoes && { undo: (state, move) => (change(state, -move), state.depth--) }),
      },
      (input) => ({ ...input }),
    );
    const input = { grid: [[0]], flat: [0], bytes: Buffer.from([0]) };
    expect([...solutions(problem, input)].map(({ answer }) => answer)).toEqual([
      0, 3, 3, 6, 3, 6, 6, 9,
    ]);
    expect(input).toEqual({ grid: [[0]], flat: [0], bytes: Buffer.from([0]) });
  });

  test("a field can point into a graph that the input holds", () => {
    const towns = ["a", "b", "c"].map((name) => ({ name, roads: [] }));
    towns.forEach((town) => town.roads.push(...towns.filter((other) => other !== town)));
    const problem = defineProblem({
      initial: ([start]) => ({ at: start }),
      moves: (state, offer) => state.at.roads.forEach((town) => offer(town)),
      apply: (state, town) => void (state.at = town),
      isGoal: (state, all) => state.at === all[2],
      answer: (_, moves) => moves.map(({ name }) => name).join(""),
      cyclic: true,
    });
    expect([...solutions(problem, towns)].map(({ answer }) => answer)).toEqual(["bc", "c"]);
    expect(solve(problem, towns).answer).toBe("c");
  });

  test("an answer never aliases the live state", () => {
    const apply = (state, move) =>
      void (state.bits[state.depth] = state.list[0][state.depth] = move);
    const problem = threeBits({ apply, answer: (state) => state }, () => ({
      bits: new Uint8Array(3),
      list: [[0, 0, 0]],
    }));
    const seen = [];
    for (const { answer } of solutions(problem, 0)) {
      seen.push(`${answer.bits.join("")}${answer.list[0].join("")}`);
      answer.bits.fill(7);
      answer.list[0].fill(7);
    }
    expect(seen).toEqual([
      "000000",
      "001001",
      "010010",
      "011011",
      "100100",
      "101101",
      "110110",
      "111111",
    ]);
  });

  test("Sets with the same members are one key, whatever their order", () => {
    const problem = defineProblem({
      initial: () => ({ used: new Set() }),
      moves: (state, offer, size) =>
        Array.from({ length: size }, (_, item) => state.used.has(item) || offer(item)),
      apply: (state, item) => void state.used.add(item),
      isGoal: (state, size) => state.used.size === size,
    });
    expect(count(problem, 8, { strategy: "dp" })).toMatchObject({
      count: 40320n,
      stats: { states: 255 },
    });
  });

  class Box {
    #value = 0;
    raise() {
      return this.#value++;
    }
  }
  test.each([
    [
      "a #private field",
      { thing: 0 },
      (state) => (state.thing ||= new Box()).raise(),
      /"thing" holds an instance of Box/,
    ],
    [
      "a nested WeakSet",
      { thing: 0 },
      (state) => (state.thing = [[new WeakSet()]]),
      /"thing" holds an instance of WeakSet/,
    ],
    [
      "a replaced typed array",
      { thing: new Uint8Array(1) },
      (state) => (state.thing = state.thing.slice()),
      /"thing" was replaced/,
    ],
    ["an added field", {}, (state) => (state.extra = 1), /"extra" was added/],
    [
      "a field added in sloppy mode",
      {},
      // oxlint-disable-next-line typescript/no-implied-eval -- sloppy mode, where a sealed object stays silent
      new Function("state", "state.extra = 1"),
      /"extra" was added/,
    ],
  ])("%s is an error that names the field", (_, fields, change, message) => {
    const problem = threeBits({ apply: (state) => void change(state) }, () =>
      structuredClone(fields),
    );
    for (const strategy of ["dfs", "dp", "bfs"]) {
      expect(() => solve(problem, 0, { strategy })).toThrow(ProblemError);
      expect(() => solve(problem, 0, { strategy })).toThrow(message);
    }
    expect(() => [0, 0].every(cursor(problem, 0).push)).toThrow(message);
  });

  test("fields may have any name, and be many", () => {
    const names = ["a-b", 'q"', "constructor", "fixed.sign", "fields.put(x)", "$&"];
    for (const size of [names.length, 200]) {
      const all = Array.from({ length: size }, (_, index) => names[index] ?? `f${index}`);
      const problem = threeBits(
        {
          apply: (state, move) => all.forEach((name) => (state[name] += move)),
          isGoal: (state) => state.depth === 3 && all.every((name) => state[name] === 2),
          moves: (state, offer) => state.depth < 3 && [0, 1].forEach((move) => offer(move)),
        },
        () => Object.fromEntries(all.map((name) => [name, 0])),
      );
      for (const strategy of ["dfs", "dp"]) expect(count(problem, 0, { strategy }).count).toBe(3n);
    }
  });
});

test("a bitset agrees with a Set", () => {
  for (const size of [0, 1, 31, 32, 33, 70]) {
    const everyone = Array.from({ length: size }, (_, member) => member);
    const set = bitset.full(size);
    expect(bitset.toArray(set)).toEqual(everyone);
    const kept = everyone.filter((member) => member % 3 === 1);
    for (const member of everyone) bitset.remove(set, member);
    expect(bitset.isEmpty(set)).toBe(true);
    for (const member of kept) bitset.add(set, member);
    expect(everyone.filter((member) => bitset.has(set, member))).toEqual(kept);
    expect(bitset.size(set)).toBe(kept.length);
    expect(everyone.map((from) => bitset.next(set, from))).toEqual(
      everyone.map((from) => kept.find((member) => member >= from) ?? -1),
    );
  }
  expect(() => bitset.add(bitset.create(32), 32)).toThrow(RangeError);
});
