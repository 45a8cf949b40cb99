import { describe, expect, test } from "vitest";
import { changesOnlyFields, confinesState } from "./proofs.ts";

const FIELDS = ["at", "list", "cells"];
// oxlint-disable-next-line typescript/no-implied-eval -- a transform would rewrite the text under test
const parse = (text) => new Function(`return ${text}`)();

describe("an apply changes only fields", () => {
  const isProved = (text) => changesOnlyFields(parse(text), FIELDS, ["cells"]);

  test.each([
    "(state, road) => { state.at = road.to; }",
    "(state, road) => void (state.at = road.to)",
    "s => { s.at++; --s.at; s.at **= 2; s.at ??= 1 }",
    "({ apply(state, [dx, dy]) { state.at += dx * 2 - dy / 2; } }).apply",
    "function (s, m, data) { const { to } = m; let n = 0; n += data[to]; s.at = Math.max(n, 0); }",
    "(s, m) => { if (m.a <= s.at || m.b !== 1 || m.c >= 2) return false; s.list = [...s.list, { m }]; }",
    "(s, m) => { s.cells[m.from] -= 1; s.cells[s.at++]++; }",
    "({ cells }, { from, to }) => { cells[to] += cells[from]; cells[from] = 0; }",
    "(s, m) => { for (const item of m) s.at += item; /* m.x = 1 */ s.list = 'a.b = c'; // f()\n }",
  ])("%s", (text) => expect(isProved(text)).toBe(true));

  test.each([
    "(s, m) => { m.stock--; }",
    "(s, m) => { --m.stock; }",
    "(s, m) => { ++(m).stock; }",
    "(s, m) => { s.at\n++m.stock }",
    "(s, m) => { ++s.list[0]; }",
    "(s, m) => { m.in++; }",
    "(s, m) => { m. // a note\n at = 1; }",
    "(s, m) => { m.s.at = 1; }",
    "(s, m) => { s.list[0] = m; }",
    "(s, m) => { s.list.length = 0; }",
    "(s, m) => { s.list.push(m); }",
    "(s, m) => { s.list.push?.(m); }",
    "(s, m) => { m.if(s.at); }",
    "(s, m) => { s.at = m(); }",
    "(s, m) => { s.at = m[0](); }",
    "(s, m) => { s.at = m`x`; }",
    "(s, m) => { s.at = new m; }",
    "(s, m) => { m.Math.max(1); }",
    "(s, m) => { delete m.a; }",
    "(s, m) => { [m.a, s.at] = [1, 2]; }",
    "(s, m) => { ({ a: m.a } = s.list); }",
    "(s, m) => { for (m.a of s.list); }",
    "(s, m) => { s = m; s.at = 1; }",
    "(s, m) => { { const s = m; s.at = 1; } }",
    "(s, m) => { s.other = 1; }",
    "(s, m) => { const cells = m; cells[0] = 1; }",
    "(s, m) => { m.cells[0] = 1; }",
    "({ cells }, m) => { cells = m; cells[0] = 1; }",
    "({ list: cells }) => { cells[0] = 1; }",
    "({ list }) => { list[0] >>>= 1; }",
    "({ cells }) => { cells[0].a = 1; }",
    "(s, m) => { s.at = /'/; m.a = 1; s.at = /'/; }",
    "function () { arguments[1].a = 1; }",
    "(...all) => { all[1].a = 1; }",
    "((s) => { s.at++; }).bind(null)",
  ])("but not %s", (text) => expect(isProved(text)).toBe(false));
});

describe("no callback can hold the state", () => {
  const isProved = (members) => {
    const texts = { initial: "() => ({ at: 0 })", apply: "(s) => { s.at++; }", ...members };
    const parsed = Object.entries(texts).map(([name, text]) => [name, parse(text)]);
    return confinesState(Object.fromEntries(parsed), FIELDS);
  };

  test.each([
    {},
    { initial: "(size) => { if (!size) return false; return { at: size }; }" },
    { isGoal: "({ at }) => at === 3", moves: "(_, offer) => offer(1)" },
    { minimize: "({ cost: () => 1, finalCost: (state) => state.at })" },
  ])("%o", (members) => expect(isProved(members)).toBe(true));

  test.each([
    { initial: "(given) => given" },
    { initial: "() => (globalThis.board = { at: 0 })" },
    { initial: "(data) => { data.state = { at: 0 }; return data.state; }" },
    { apply: "(s) => { s.extra = 1; }" },
    { apply: "(s, name) => { s[name]++; }" },
    { isGoal: "(s) => seen.has(s)" },
    { minimize: "({ cost: (state) => price(state) })" },
  ])("but not in %o", (members) => expect(isProved(members)).toBe(false));
});
