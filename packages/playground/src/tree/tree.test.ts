import { trace } from "#engine";
import { count, defineProblem } from "backtrail";
import { describe, expect, test } from "vitest";
import { layOut } from "./layout.ts";
import { outline } from "./outline.ts";
import { profile } from "./profile.ts";
import { createRecorder, MOST_NODES } from "./recording.ts";
import { standingAt, timeline } from "./timeline.ts";
import { Tree } from "./tree.ts";

/** Climbs exactly `top` stairs, by any of `strides`. */
const stairs = defineProblem({
  initial: () => ({ height: 0 }),
  moves: (_, offer, { strides }) => strides.forEach((stride) => offer(stride)),
  apply(state, stride, { top }) {
    state.height += stride;
    return state.height > top ? false : undefined;
  },
  isGoal: ({ height }, { top }) => height === top,
  key: ["height"],
});

function treeOf(input, strategy = "dfs", problem = stairs) {
  const { recording, onNode, ...observer } = createRecorder();
  const search = trace(problem, input, { question: "count", strategy }, onNode, observer);
  while (!search.step(1000) && !recording.cutOff);
  return new Tree(recording, {
    reuseMayLeadToGoals: strategy === "dp",
  });
}

const nodesOf = (tree) => Array.from({ length: tree.size }, (_, node) => node);
const heightAt = (tree, node) => Number(tree.state(node).get("height"));
const marksOf = (tree, focus, folding = {}) =>
  layOut(outline(tree, focus, { foldFailed: false, chosen: new Map(), ...folding })).placed.map(
    ({ mark }) => mark,
  );

describe("a small run", () => {
  const input = { top: 3, strides: [2, 1] };

  test("has the engine's nodes, with their kinds and states", () => {
    const tree = treeOf(input);
    expect(tree.size).toBe(count(stairs, input, { strategy: "dfs" }).stats.nodes);
    expect(nodesOf(tree).map((node) => `${heightAt(tree, node)} ${tree.kind(node)}`)).toEqual([
      "0 open",
      "2 open",
      "4 dead-end",
      "3 goal",
      "1 open",
      "3 goal",
      "2 repeat",
      "4 dead-end",
      "3 goal",
    ]);
    expect(profile(tree).totals).toEqual([1, 2, 4, 2]);
  });

  test("under dp reuses what dfs repeats, and knows that a reuse may hold goals", () => {
    const tree = treeOf(input, "dp");
    const reused = nodesOf(tree).filter((node) => tree.kind(node) === "reused");
    const two = reused.find((node) => heightAt(tree, node) === 2);
    expect(tree.recording.twin[two]).toBe(1);
    expect(tree.hasFailed(two)).toBe(false);
    expect(nodesOf(tree).some((node) => tree.kind(node) === "repeat")).toBe(false);
  });

  test("steps as save, mutate, recurse and restore, and ends where it began", () => {
    const tree = treeOf({ top: 1, strides: [2, 1] });
    const steps = timeline(tree).map(
      (step) => `${step.phase} ${heightAt(tree, standingAt(tree, step))} ${step.visited}`,
    );
    expect(steps).toEqual([
      "start 0 1",
      "save 0 1",
      "mutate 2 2",
      "restore 0 2",
      "save 0 2",
      "mutate 1 3",
      "recurse 1 3",
      "restore 0 3",
    ]);
  });
});

test("failed subtrees fold, but for the path to the focus and what the user opens", () => {
  const tree = treeOf({ top: 7, strides: [2, 7] });
  const shapes = (focus, folding) =>
    marksOf(tree, focus, { foldFailed: true, ...folding }).map(({ shape }) => shape);
  expect(shapes(0)).toEqual(["node", "subtree", "node"]);
  expect(shapes(2)).toHaveLength(tree.size);
  expect(shapes(0, { chosen: new Map([[1, true]]) })).toHaveLength(tree.size);
  expect(shapes(0, { foldFailed: false })).toHaveLength(tree.size);
});

describe.each([
  ["bushy", { top: 40, strides: [1, 2] }],
  ["deep", { top: 200_000, strides: [1] }],
  ["wide", { top: 1, strides: Array.from({ length: 200_000 }, (_, index) => index + 1) }],
])("a %s tree that is too large", (_, input) => {
  test("is cut off, and any node of it is drawn among few marks", () => {
    const tree = treeOf(input);
    expect([tree.size, tree.recording.cutOff]).toEqual([MOST_NODES, true]);
    expect(tree.hasFailed(0)).toBe(false);
    expect(profile(tree).totals.reduce((sum, each) => sum + each)).toBe(MOST_NODES);
    for (const focus of [0, 54_321, MOST_NODES - 1]) {
      const marks = marksOf(tree, focus);
      expect(marks.length).toBeLessThan(800);
      expect(marks.filter(({ node }) => node === focus)).toHaveLength(1);
      // Every node under the topmost mark is counted once.
      const counted = marks.map(({ shape, node, end }) => (shape === "node" ? 1 : end - node));
      expect(counted.reduce((sum, each) => sum + each)).toBe(marks[0].end - marks[0].node);
    }
  });
});

test("a path of heavy states is cut off before it fills the memory", () => {
  const heavy = { ...stairs, initial: () => ({ height: 0, ballast: new Uint8Array(100_000) }) };
  const tree = treeOf({ top: 5000, strides: [1] }, "dfs", defineProblem(heavy));
  expect(tree.recording.cutOff).toBe(true);
  expect(tree.size).toBeLessThan(1000);
});
