import sierpinski from "backtrail/problems/sierpinski";
import { sierpinski as triangles } from "backtrail/problems";
import { afterEach, expect, test, vi } from "vitest";
import { print } from "../output/streams.ts";
import { Listing } from "./listing.ts";

vi.mock("../output/streams.ts");
afterEach(() => {
  vi.restoreAllMocks();
  vi.mocked(print).mockClear();
});

/** What is printed when a minute passes between solutions, of which this much is work. */
function printed(workMs) {
  let step = 0;
  vi.spyOn(Date, "now").mockImplementation(() => step * 60_000);
  vi.spyOn(process, "cpuUsage").mockImplementation(() => ({
    user: step * workMs * 1000,
    system: 0,
  }));
  const listing = new Listing({ plugin: sierpinski, options: {} }, { order: 1, size: 1 });
  for (const answer of triangles(1)) {
    step++;
    listing.add({ answer });
  }
  listing.flush();
  return vi.mocked(print).mock.calls.flat();
}

test("a busy machine does not cut a short list in two", () => {
  expect(printed(1)).toEqual([" ▲\n▲ ▲"]);
});

test("a slow search shows each solution as it comes", () => {
  expect(printed(60_000)).toHaveLength(3);
});
