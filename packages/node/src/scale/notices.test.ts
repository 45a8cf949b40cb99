import { runAtScale } from "backtrail/node";
import { expect, test } from "vitest";
import { WHOLE_TREE } from "#engine";
import { toReport, toResult } from "../cluster/messages.ts";
import { scratch } from "../fixtures/runs.ts";
import { Session } from "./session.ts";
import { START, WorkQueue } from "./work-queue.ts";

const BALLAST = new URL("../fixtures/ballast.ts", import.meta.url);
const reportOf = (notices) => ({ count: 1, nodes: 1, solutions: [], given: [], notices });

function outcomeOf(reports) {
  const work = new WorkQueue(0, { ...START, pending: reports.map(() => WHOLE_TREE) });
  const session = new Session(work, 0, { question: "count", options: {} }, {});
  return session.run({
    strategy: "dfs",
    bound() {},
    start: () => reports.forEach((report) => void session.accept(work.lend().loan, report)),
    async stop() {},
  });
}

test("a result has each of its searchers' notices once, and no list if there are none", async () => {
  const reports = [["One."], undefined, ["One.", "Two."]].map(reportOf);
  expect(await outcomeOf(reports)).toMatchObject({ count: 3n, notices: ["One.", "Two."] });
  expect(await outcomeOf([reportOf(undefined), reportOf([])])).not.toHaveProperty("notices");
});

test("a cluster's worker sends its notices, and only sentences are taken", () => {
  const sent = (notices) => toReport(JSON.parse(JSON.stringify(toResult(reportOf(notices)))));
  expect(sent(["One."]).notices).toEqual(["One."]);
  expect(sent(undefined).notices).toEqual([]);
  for (const damaged of ["One.", [1], null]) expect(() => sent(damaged)).toThrow("damaged");
});

test.for([
  ["threads", () => ({ threads: 2 })],
  ["a checkpoint", () => ({ checkpoint: scratch("run.json") })],
])("slow restoring is noticed with %s, but not in a short run", async ([, scale]) => {
  const short = await runAtScale(BALLAST, { tosses: 3 }, { question: "count", ...scale() });
  expect([short.count, short.notices]).toEqual([8n, undefined]);

  // Timed from the first report, since a thread may be slow to start.
  const enough = new AbortController();
  let firstMs;
  const onProgress = ({ nodes, ms }) => {
    if (nodes > 0 && ms > (firstMs ??= ms) + 2000) enough.abort();
  };
  const options = { question: "count", signal: enough.signal, onProgress, ...scale() };
  const long = await runAtScale(BALLAST, { tosses: 50 }, options);
  expect(long.notices).toEqual([expect.stringMatching(/restoring .*ballast/)]);
});
