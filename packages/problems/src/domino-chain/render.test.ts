import { expect, test } from "vitest";
import { face } from "./faces.ts";
import { hierholzer } from "./hierholzer.ts";
import { read } from "./read.ts";
import { svg, text } from "./render.ts";

test("a face has as many pips as its value", () => {
  for (let value = 0; value <= 12; value++) {
    expect(face(value, true).split("<circle")).toHaveLength(value + 1);
  }
});

test("in a wrapped chain each half touches the next, and none overlap", () => {
  const tiles = read("double-8");
  const chain = hierholzer(tiles);
  const halves = Array.from(
    svg([chain], tiles).matchAll(/#pips-(\d+)" x="(\d+)" y="(\d+)"/g),
    (match) => match.slice(1).map(Number),
  );
  expect(halves.map(([value]) => value)).toEqual(chain.flat());
  expect(new Set(halves.map(([, x, y]) => `${x} ${y}`)).size).toBe(90);
  halves.slice(1).forEach(([, x, y], index) => {
    expect(Math.hypot(x - halves[index][1], y - halves[index][2])).toBe(40);
  });
});

test("a picture says what it leaves out", () => {
  const [few, many] = [read("double-4"), read("double-100")];
  expect(svg(Array(5000).fill(hierholzer(few)), few)).toContain("the first 50 of 5,000");
  expect(svg([hierholzer(many)], many)).toContain("the first 1,000 tiles");
});

test("a chain's text can be read back", () => {
  const chain = hierholzer(read("double-12"));
  expect(read(text([chain]))).toEqual(chain);
});
