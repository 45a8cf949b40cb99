import { expect, it } from "vitest";
import { Random } from "../support/random.ts";
import { markCycles } from "./cycles.ts";

it("marks just the vertices that lead back to themselves, from any series of roots", () => {
  const random = new Random(1);
  for (let round = 0; round < 500; round++) {
    const size = 1 + random.index(9);
    const vertices = Array.from({ length: size }, () => ({
      order: -1,
      isOnCycle: false,
      next: Array.from({ length: random.index(3) }, () => random.index(size)),
      visits: 0,
    }));
    for (const root of vertices) {
      markCycles(root, (vertex, successors) => {
        vertex.visits++;
        for (const index of vertex.next) successors.push(vertices[index]);
      });
    }
    vertices.forEach(({ next, isOnCycle, visits }, index) => {
      const reached = new Set(next);
      for (const each of reached) for (const other of vertices[each].next) reached.add(other);
      expect({ isOnCycle, visits }).toEqual({ isOnCycle: reached.has(index), visits: 1 });
    });
  }
});
