import { expect, test } from "vitest";
import { disagreement } from "./differential.ts";
import { inBothLoops } from "./modes.ts";

const MODELS = 250 * Number(process.env.PROPERTY_SCALE ?? 1);
const FIRST = MODELS * Number(process.env.PROPERTY_SEED ?? 0);

test.each([852, 4474, 6277, 19_673, 30_336, 36_004, 40_550, 132_848])(
  "program %i, one of the few to reach its corner, agrees",
  (seed) => expect(disagreement(seed)).toBeUndefined(),
);

inBothLoops((loop) => {
  test.each([29_336, 42_856, 75_222, 78_878, 87_602])("so does program %i", (seed) => {
    expect(disagreement(seed)).toBeUndefined();
  });

  test("random programs that mutate nested state agree with plain JavaScript", () => {
    const seeds = Array.from(
      { length: MODELS },
      (_, at) => 2 * (FIRST + at) + Number(loop === "shared"),
    );
    expect(seeds.flatMap((seed) => disagreement(seed) ?? [])).toEqual([]);
  }, 0);
});
