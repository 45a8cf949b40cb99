import { afterAll, beforeAll, describe } from "vitest";
import { allowCompiling } from "#engine";

/** Declares the same tests for private loops and for the shared one. */
export function inBothLoops(declare) {
  describe.each(["private", "shared"])("in the %s loop", (loop) => {
    beforeAll(() => allowCompiling(loop === "private"));
    afterAll(() => allowCompiling(true));
    declare(loop);
  });
}
