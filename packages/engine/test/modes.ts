import { afterAll, beforeAll, describe } from "vitest";
import { allowChecks, allowCompiling } from "#engine";

/**
 * Declares the same tests for private loops and for the shared one. A problem's first nodes are
 * checked in the shared loop, so a small one reaches its private loop only without `checks`.
 */
export function inBothLoops(declare, { checks = false } = {}) {
  describe.each(["private", "shared"])("in the %s loop", (loop) => {
    beforeAll(() => {
      allowCompiling(loop === "private");
      allowChecks(checks || loop === "shared");
    });
    afterAll(() => {
      allowCompiling(true);
      allowChecks(true);
    });
    declare(loop);
  });
}
