import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "backtrail";
import { runAtScale } from "backtrail/node";
import { expect, test } from "vitest";
import { scratch, TREE, truthOf } from "../fixtures/runs.ts";
import tree from "../fixtures/tree.ts";
import { canonical, digest } from "./digest.ts";
import { Format } from "./format.ts";
import { Probe } from "./probe.ts";

const input = { seed: 5, depth: 8 };
const truth = truthOf(input);
const COUNT = { question: "count" };

function stored(name) {
  const checkpoint = scratch("run.json");
  copyFileSync(new URL(`../fixtures/${name}`, import.meta.url), checkpoint);
  return checkpoint;
}

async function expectRefusal(plugin, raw, options, message) {
  const before = readFileSync(options.checkpoint);
  const failure = await runAtScale(plugin, raw, options).catch((error) => error);
  expect(failure).toBeInstanceOf(InputError);
  expect(failure.message).toMatch(message);
  expect(readFileSync(options.checkpoint)).toEqual(before);
}

test.each([
  ["count", "dfs", { status: "complete", count: truth.count }],
  ["count", "lazy", { status: "complete", count: truth.count }],
  ["solve", "most", { status: "optimal", cost: truth.most }],
])(
  "%s by %s goes on from where it stopped, with any number of threads",
  async (question, strategy, expected) => {
    const options = { question, strategy, checkpoint: scratch("run.json") };
    for (const threads of [undefined, 2, undefined]) {
      const stopped = await runAtScale(TREE, input, { ...options, threads, limit: { nodes: 40 } });
      expect(stopped.status).toBe("stopped");
      if (question === "solve") expect(stopped.bound).toBeGreaterThanOrEqual(truth.most);
    }
    expect(await runAtScale(TREE, input, options)).toMatchObject(expected);
    expect(await runAtScale(TREE, input, options)).toMatchObject({
      ...expected,
      stats: { nodes: 0 },
    });
    expect(readdirSync(dirname(options.checkpoint))).toEqual(["run.json"]);
  },
);

test.each([1, 2, 3])("files of version %i still open", async (version) => {
  const counted = await runAtScale("queens", 12, {
    ...COUNT,
    checkpoint: stored(`queens-12.v${version}.checkpoint`),
  });
  expect(counted.count).toBe(14200n);
  expect(counted.stats.nodes).toBeLessThan(600_000);
  const solved = await runAtScale("queens", 8, {
    checkpoint: stored(`queens-8.v${version}.checkpoint`),
  });
  expect(solved).toMatchObject({ answer: [0, 4, 7, 5, 2, 6, 1, 3], stats: { nodes: 0 } });
});

test.each([
  ["empty", () => "", /damaged, or is no checkpoint/],
  ["cut short", (text) => text.slice(0, 200), /damaged/],
  ["other JSON", () => "[12]", /no checkpoint/],
  ["altered in one digit", (text) => text.replace('"count":"', '"count":"1'), /damaged/],
  ["newer", (text) => text.replace(/"version":\d/, '"version":4'), /version 4.*newer Backtrail/],
])("a file that is %s is refused and left as it is", async (_, spoil, message) => {
  const checkpoint = stored("queens-12.v1.checkpoint");
  writeFileSync(checkpoint, spoil(readFileSync(checkpoint, "utf8")));
  await expectRefusal("queens", 12, { ...COUNT, checkpoint }, message);
});

test("a file that an editor has laid out anew still opens", async () => {
  const checkpoint = stored("queens-12.v1.checkpoint");
  const text = JSON.stringify(JSON.parse(readFileSync(checkpoint, "utf8")), null, 2);
  writeFileSync(checkpoint, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  expect((await runAtScale("queens", 12, { ...COUNT, checkpoint })).count).toBe(14200n);
});

test("another run's file is refused and left as it is", async () => {
  const checkpoint = stored("queens-12.v1.checkpoint");
  await expectRefusal("queens", 13, { ...COUNT, checkpoint }, /another input/);
  await expectRefusal("queens", 12, { checkpoint }, /the question count/);
  await expectRefusal(TREE, input, { ...COUNT, checkpoint }, /the plugin queens/);
  const limited = { checkpoint: scratch("run.json"), betterThan: 3 };
  await runAtScale(TREE, input, limited);
  await expectRefusal(TREE, input, { ...limited, betterThan: undefined }, /"betterThan" 3/);
});

test.each(["./model.js", "@/model"])(
  "a change to the plugin's import %s is noticed",
  async (specifier) => {
    const checkpoint = scratch("run.json");
    const [main, model] = ["main.ts", "model.ts"].map((name) => join(dirname(checkpoint), name));
    writeFileSync(main, `export { default } from "${specifier}";`);
    const compilerOptions = { paths: { "@/*": ["./*"] } };
    writeFileSync(join(dirname(main), "tsconfig.json"), JSON.stringify({ compilerOptions }));
    copyFileSync(TREE, model);
    await runAtScale(main, input, { ...COUNT, checkpoint, threads: 1, limit: { nodes: 100 } });
    writeFileSync(
      model,
      readFileSync(TREE, "utf8").replace("value % 7 === 0", "value % 7 === 0 || value === 99"),
    );
    await expectRefusal(main, input, { ...COUNT, checkpoint }, /the plugin has changed/);
  },
);

test("a tree is known by its behaviour, and by the moves along the stored paths", () => {
  const { problem, methods } = tree;
  const probe = new Probe(problem, input);
  const reversed = new Probe(
    {
      ...problem,
      moves(state, offer) {
        const moves = [];
        problem.moves(state, (move) => moves.push(move));
        (state.left === 2 ? moves.reverse() : moves).forEach((move) => offer(move));
      },
    },
    input,
  );
  expect(new Probe(methods.keyed.problem, input).behaviour()).toBe(probe.behaviour());
  expect(reversed.behaviour()).not.toBe(probe.behaviour());
  const path = truth.solutions[0].answer;
  const text = new Format({}, probe).write({ count: 0n, pending: [{ path, floor: 0 }] });
  expect(() => new Format({}, reversed).read(text, "here")).toThrow(/the plugin has changed/);
});

test("endless lazy moves can be probed", () => {
  const endless = {
    ...tree.methods.lazy.problem,
    *lazyMoves() {
      for (let move = 0; ; move++) yield move;
    },
  };
  const probe = new Probe(endless, input);
  expect(probe.along([[100]])).not.toBe(probe.along([[101]]));
});

test("the drafts that kills have left are cleared away, and nothing else", async () => {
  const checkpoint = stored("queens-12.v1.checkpoint");
  const folder = dirname(checkpoint);
  const text = readFileSync(checkpoint, "utf8");
  const drafts = {
    "run.json.0123abcd.tmp": text,
    "run.json.1123abcd.tmp": text.slice(0, 9),
    "run.json.2123abcd.tmp": "",
  };
  const others = {
    "run.json.20240101.tmp": "my notes",
    "run.json.copy.tmp": text,
    "run.json2.0123abcd.tmp": text,
  };
  for (const [name, content] of Object.entries({ ...drafts, ...others }))
    writeFileSync(join(folder, name), content);
  await expectRefusal("queens", 13, { ...COUNT, checkpoint }, /another input/);
  expect(readdirSync(folder)).toHaveLength(7);
  await runAtScale("queens", 12, { ...COUNT, checkpoint });
  expect(readdirSync(folder).sort()).toEqual(["run.json", ...Object.keys(others)]);
});

test("a place that cannot be written is refused before any search", async () => {
  const folder = dirname(scratch("unused"));
  const endless = (checkpoint) => runAtScale("queens", 30, { ...COUNT, checkpoint });
  await expect(endless(join(folder, "missing/run.json"))).rejects.toThrow(
    /cannot write.*no such file/,
  );
  await expect(endless(folder)).rejects.toThrow(/not a file/);
});

test("a file of version 1 from a later Node is not called damaged", async () => {
  const checkpoint = stored("queens-8.v1.checkpoint");
  const { checksum: _, ...body } = JSON.parse(readFileSync(checkpoint, "utf8"));
  const bytes = Buffer.from(body.best.answer, "base64");
  // The second byte is the version of V8's format.
  bytes[1] = 99;
  body.best.answer = bytes.toString("base64");
  writeFileSync(checkpoint, JSON.stringify({ ...body, checksum: digest(canonical(body)) }));
  await expectRefusal("queens", 8, { checkpoint }, /needs the Node that saved it, or a later one/);
});
