import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { LimitError, ProblemError } from "../contract/errors.ts";
import { allowCompiling } from "../support/compile.ts";
import { memo, tabulate } from "./index.ts";

const DEEP = 20_000;

/** Calls `then` from under this many more frames. */
function under(frames, then) {
  return frames === 0 ? then() : [under(frames - 1, then)][0];
}

function outcomeOf(work) {
  try {
    return work();
  } catch (error) {
    return error.message;
  }
}

describe.each([true, false])("compiling %s", (compiling) => {
  beforeEach(() => allowCompiling(compiling));
  afterEach(() => allowCompiling(true));

  test("depth is not limited by the call stack, with any kind of key", () => {
    const length = (self, n) => (n === 0 ? 0 : self(n - 1) + 1);
    expect(memo(length)(DEEP)).toBe(DEEP);
    expect(memo(length, { ranges: [DEEP + 1] })(DEEP)).toBe(DEEP);
    const boxed = memo((self, { n }, tag) => (n === 0 ? 0n : self({ n: n - 1 }, tag) + 1n));
    expect(boxed({ n: DEEP }, "tag")).toBe(BigInt(DEEP));
    expect(boxed.stats.states).toBe(DEEP + 1);
  });

  test("a body that catches everything around self still gets the right value", () => {
    for (const fallback of [
      () => -1,
      (self, n) => self(-n),
      () => {
        throw new Error("wrapped");
      },
    ]) {
      const length = memo((self, n) => {
        if (n <= 0) return n;
        try {
          return self(n - 1) + 1;
        } catch {
          return fallback(self, n);
        }
      });
      expect(length(8000)).toBe(8000);
    }
  });

  test("a wide call runs only a few times, at whatever depth it lies", () => {
    let runs = 0;
    let wideRuns = 0;
    // Every level is wide, so one of them lies just where the stack runs out.
    const leaves = memo((self, level, child) => {
      runs++;
      if (child > 0) return 1;
      wideRuns++;
      let sum = 0;
      for (let next = 1; next <= 20; next++) sum += self(level, next);
      return sum + (level === 0 ? 0 : self(level - 1, 0));
    });
    expect(leaves(9999, 0)).toBe(200_000);
    expect(wideRuns).toBeLessThanOrEqual(2 * 10_000);
    expect(runs - wideRuns).toBe(200_000);
  });

  test("rows longer than the call stack are unwound only by their excess", () => {
    const [rows, columns] = [40, 6500];
    const differ = (i, j) => Number((i * i) % 5 !== (j * 7) % 5);
    let row = Array.from({ length: columns + 1 }, (_, j) => j);
    for (let i = 1; i <= rows; i++) {
      const above = row;
      row = [i];
      for (let j = 1; j <= columns; j++) {
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + differ(i, j));
      }
    }
    for (const options of [{}, { ranges: [rows + 1, columns + 1] }]) {
      const runs = new Uint8Array((rows + 1) * (columns + 1));
      const distance = memo((self, i, j) => {
        runs[i * (columns + 1) + j]++;
        if (i === 0 || j === 0) return i + j;
        return Math.min(self(i - 1, j) + 1, self(i, j - 1) + 1, self(i - 1, j - 1) + differ(i, j));
      }, options);
      expect(distance(rows, columns)).toBe(row[columns]);
      expect(distance.stats.states).toBe(runs.length);
      expect(runs.reduce((most, each) => Math.max(most, each))).toBeLessThanOrEqual(3);
      // Were the whole call stack unwound, the first calls of every row would run again.
      const nearStart = runs.filter((_, at) => at % (columns + 1) === columns - 100);
      expect(nearStart.filter((each) => each > 1).length).toBeLessThan(rows / 2);
    }
  });

  test("errors, catches and cycles at any depth end as they do in plain recursion", () => {
    const edge = fc.record({
      back: fc.oneof({ weight: 12, arbitrary: fc.integer({ min: 1, max: 2 }) }, fc.constant(-1)),
      length: fc.constantFrom(0, 1, 70, 1300),
      guard: fc.constantFrom("none", "catch", "retry", "finally"),
    });
    const node = fc.record({
      edges: fc.array(edge, { minLength: 1, maxLength: 2 }),
      fails: fc.boolean(),
    });
    const agree = (nodes, options) => {
      const valueOf = (at, follow) => {
        let sum = at;
        for (const { back, length, guard } of nodes[at].edges) {
          const to = at - back;
          if (nodes[to] === undefined) continue;
          try {
            sum += 3 * follow(to, length);
          } catch (error) {
            if (guard === "none" || guard === "finally") throw error;
            sum += guard === "retry" ? follow(to, 0) : error.at;
          } finally {
            if (guard === "finally") sum++;
          }
        }
        if (nodes[at].fails && at % 2 === 0) throw Object.assign(new Error(`at ${at}`), { at });
        return sum;
      };
      const path = new Set();
      let isCyclic = false;
      const plain = (at, length) => {
        isCyclic ||= path.has(at);
        if (isCyclic) return 0;
        path.add(at);
        try {
          return valueOf(at, plain) + length;
        } finally {
          path.delete(at);
        }
      };
      const walk = memo(
        (self, at, length) => (length ? self(at, length - 1) + 1 : visit(at)),
        options,
      );
      const visit = memo((_, at) => valueOf(at, walk), options);
      const expected = outcomeOf(() => plain(nodes.length - 1, 0));
      expect(outcomeOf(() => visit(nodes.length - 1))).toEqual(
        isCyclic ? expect.stringContaining("has a cycle") : expected,
      );
    };
    const options = fc.constantFrom({}, { key: (...args) => args.join() }, { maxSize: 5000 });
    const nodes = fc.array(node, { minLength: 4, maxLength: 8 });
    fc.assert(fc.property(nodes, options, agree), { seed: 5, numRuns: 40 });
  });

  test("a body that catches is kept from a stack overflow where its calls grow heavier", () => {
    for (const frames of [4, 8, 12]) {
      const length = memo((self, n) => {
        if (n > 4000) return self(n - 1) + 1;
        try {
          return n === 0 ? 0 : under(frames, () => self(n - 1)) + 1;
        } catch {
          return NaN;
        }
      });
      expect(length(DEEP + frames)).toBe(DEEP + frames);
    }
  });

  test("memos that call one another share one depth", () => {
    const ring = Array.from({ length: 200 }, (_, place) =>
      memo((_, n) => (n === 0 ? place : ring[(place + 1) % 200](n - 1))),
    );
    expect(ring[0](DEEP + 7)).toBe(7);
    const isEven = memo((_, n) => n === 0 || isOdd(n - 1));
    const isOdd = memo((_, n) => n !== 0 && isEven(n - 1), { ranges: [DEEP + 1] });
    expect([isEven(DEEP), isOdd(DEEP)]).toEqual([true, false]);
  });

  test("a body may make, clear or tabulate another memo that is itself deep", () => {
    const deep = () => memo((self, n) => (n === 0 ? 0 : self(n - 1) + 1));
    const [cleared, kept] = [deep(), deep()];
    const outer = memo((self, n) => {
      if (n > 0) return self(n - 1) + 1;
      cleared.clear();
      return deep()(8000) + cleared(8000) + tabulate((_, i) => kept(8000 * i), { ranges: [2] })(1);
    });
    expect(outer(8000)).toBe(32_000);
  });

  test("a real error reaches the caller as it is, and is not remembered", () => {
    const error = new RangeError("of the body's own");
    let broken = true;
    const length = memo((self, n) => {
      if (n === 0 && broken) throw error;
      return n === 0 ? 0 : self(n - 1) + 1;
    });
    for (const depth of [0, 3, 8000]) {
      expect(() => length(depth)).toThrow(expect.toSatisfy((thrown) => thrown === error));
      expect(length.stats.states).toBe(0);
    }
    broken = false;
    expect(length(8000)).toBe(8000);
  });

  test("a real error is rethrown to the parent that catches it, however far up", () => {
    const length = memo((self, n) => {
      if (n === 0) throw new Error("bottom");
      if (n !== 7000) return self(n - 1) + 1;
      try {
        return self(n - 1);
      } catch (error) {
        return error.message.length;
      }
    });
    expect(length(7100)).toBe(106);
  });

  test("far down, a call whose error was caught is not mistaken for a cycle", () => {
    const again = [(self) => self(0), (self) => self(-1), (self) => memo(() => self(0))()];
    for (const retry of again) {
      const length = memo((self, n) => {
        if (n === 0) throw new Error("bottom");
        if (n === -1) return self(1);
        if (n !== 5) return self(n - 1) + 1;
        try {
          return self(n - 1);
        } catch {
          try {
            return retry(self);
          } catch (error) {
            return error.message === "bottom" ? 5 : NaN;
          }
        }
      });
      expect([length(DEEP), length.stats.states]).toEqual([DEEP, DEEP - 4]);
    }
  });

  test("far down, calls of any width finish, and a caught interruption changes nothing", () => {
    for (const rest of [[], [1], [1, 2], [1, 2, 3], ["a"]]) {
      const sum = memo((self, n, ...given) => {
        if (n <= 0) return given.join() === rest.join() ? 0.5 : NaN;
        try {
          return self(0 - n, ...given) + self(n - 1, ...given);
        } catch {
          return -1;
        }
      });
      expect([sum(DEEP, ...rest), sum.stats.states]).toEqual([DEEP / 2 + 0.5, 2 * DEEP + 1]);
    }
  });

  test("the limit that a message suggests allows a greater depth", () => {
    const length = (memoryMb) =>
      memo((self, n) => (n === 0 ? 0 : self(n - 1) + 1), { limit: { memoryMb } })(DEEP);
    expect(() => length(4)).toThrow("give it { limit: { memoryMb: 8 } }");
    expect(length(8)).toBe(DEEP);
  });

  test("a stack overflow is survived where bodies are heavy or the stack is nearly full", () => {
    const heavy = memo((self, n) => (n === 0 ? 0 : under(1500, () => self(n - 1)) + 1));
    expect(heavy(100)).toBe(100);
    const length = memo((self, n) => (n === 0 ? 0 : self(n - 1) + 1));
    const fromTheBrink = () => {
      try {
        return fromTheBrink();
      } catch {
        return length(300);
      }
    };
    expect(fromTheBrink()).toBe(300);
    expect([length(DEEP), length.stats.states]).toEqual([DEEP, DEEP + 1]);
    expect(() => memo(() => under(1e7, () => 0))(1)).toThrow(RangeError);
  });

  test("a cycle is reported with its arguments, and cannot be caught", () => {
    const round = memo((self, n, name) => self(n === 4 ? 2 : n + 1, name));
    expect(() => round(0, "x")).toThrow(
      'cycle: self(2, "x") → self(3, "x") → self(4, "x") → self(2, "x")',
    );
    expect(() => memo((self, n) => self((n + 1) % DEEP))(0)).toThrow(
      /self\(7\) → … 19992 more → self\(0\)$/,
    );
    const careless = memo(
      (self, n) => {
        try {
          return self(1 - n);
        } catch {
          return 0;
        }
      },
      { ranges: [2] },
    );
    expect(() => careless(0)).toThrow(ProblemError);
    expect([round.stats.states, careless.stats.states]).toEqual([0, 0]);
  });

  test("a recurrence that never ends is stopped, even if it catches", () => {
    const limit = { memoryMb: 2 };
    expect(() => memo((self, n) => self(n + 1), { limit })(0)).toThrow("is a base case missing?");
    const careless = (self, text) => {
      try {
        return self(`${text}!`);
      } catch {
        return 0;
      }
    };
    expect(() => memo(careless, { limit })("")).toThrow(LimitError);
    expect(() => memo(careless, { limit: { nodes: 9 } })("")).toThrow(LimitError);
  });

  test("an argument that is changed and changed back is caught where unwinding would break it", () => {
    const length = memo((self, box) => {
      if (box.n === 0) return 0;
      box.n--;
      const rest = self(box);
      box.n++;
      return rest + 1;
    });
    expect(() => length({ n: DEEP })).toThrow("an argument of an unfinished call was changed");
  });
});
