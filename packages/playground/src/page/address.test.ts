import { expect, test } from "vitest";
import { fromAddress, toAddress } from "./address.ts";
import { cleanFlags } from "./setup.ts";

test("every choice survives the address", () => {
  const choices = {
    view: "compare",
    plugin: "stock-cutting",
    parts: ["7' 6 1/2\"\n#a&b=c+d %20 5♠", ""],
    flags: { stock: ["6000", "2x2100@0"], kerf: ["3"] },
    instance: 2,
    question: "count",
    strategy: "dfs",
    against: "dp",
    n: 5,
    seed: 0,
    seconds: 0.5,
  };
  expect(fromAddress(new URL(toAddress(choices), "http://localhost/").hash)).toEqual(choices);
});

test("what makes no sense is left to the defaults", () => {
  expect(fromAddress("#view=x&question=constructor&n=-1&seed=&seconds=1e999&%")).toEqual({
    view: "solve",
  });
});

test("an input that is too long comes back empty, never cut", () => {
  expect(fromAddress(toAddress({ view: "solve", parts: ["1 ".repeat(50_000)] })).parts).toEqual([
    "",
  ]);
});

test("flags take their declared types, and blank or unknown ones go", () => {
  const declared = {
    stock: { type: "strings" },
    kerf: { type: "string" },
    trim: { type: "string" },
    wrap: { type: "boolean" },
    flip: { type: "boolean" },
  };
  const values = {
    stock: ["6", ""],
    kerf: [" 3 "],
    trim: [""],
    wrap: ["true"],
    flip: false,
    x: "1",
  };
  expect(cleanFlags(values, declared)).toEqual({ stock: ["6"], kerf: "3", wrap: true });
});
