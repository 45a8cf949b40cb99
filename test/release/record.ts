// Records what a release promises, from a built copy of it: npx jiti test/release/record.ts FOLDER
// Its interface replaces the last release's. Its stored files are added, and never edited.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { backtrail, commandFacts, COMPARE, SOLVE } from "./command.ts";
import { namesShown, programsOf } from "./programs.ts";
import { shapesOf } from "./shapes.ts";

/** Larger than the examples, which are recorded too. */
const TEXTS: Record<string, [text: string, flags?: object][]> = {
  "domino-chain": [["0-1 1-2 2-0 0-3 3-1 1-4 4-2 2-3 3-4 4-0 2-2"]],
  "graph-coloring": [
    [
      `p edge 11 20\n${"1 2,1 4,1 7,1 9,2 3,2 6,2 8,3 5,3 7,3 10,4 5,4 6,4 10,5 8,5 9,6 11,7 11,8 11,9 11,10 11".replace(/(\d+ \d+),?/g, "e $1\n")}`,
      { colors: "4" },
    ],
  ],
  knapsack: [
    ["12 150\n41 31\n30 22\n55 44\n27 19\n36 27\n62 53\n23 14\n48 37\n33 25\n57 46\n21 12\n44 35"],
  ],
  sudoku: [["...2.1..93.9..7....7.6....5....4..288.......1..5...4....4..2.6.9.......4.2......."]],
  "stock-cutting": [["3x47 4x38 3x29 4x23 3x17", { stock: ["100@10", "2x70@6"], kerf: "1" }]],
};
const MOST_NODES = 100_000;

const root = resolve(process.argv[2]);
const fixtures = fileURLToPath(new URL("fixtures", import.meta.url));
const folder = join(fixtures, "stored", String(readdirSync(join(fixtures, "stored")).length + 1));
const plugins = readdirSync(join(root, "dist/problems")).map((file) => file.replace(/\.js$/, ""));
const files = readdirSync(join(fixtures, "plugins")).map((file) => `plugins/${file}`);
const { loadPlugin, runAtScale } = await import(join(root, "dist/node.js"));

const lines = (items: unknown[]): string =>
  `[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`;

/** A checkpoint from halfway, with what a run gives that is never stopped. */
async function halfway(plugin: string, input: unknown, options: object): Promise<object[]> {
  const checkpoint = join(folder, "checkpoint");
  const until = async (nodes: number): Promise<Record<string, never>> => {
    rmSync(checkpoint, { force: true });
    const source = files.includes(plugin) ? join(fixtures, plugin) : plugin;
    return runAtScale(source, input, { ...options, checkpoint, limit: { nodes } });
  };
  try {
    const { status, cost, count, stats } = await until(MOST_NODES);
    const { nodes } = stats as { nodes: number };
    if (status === "stopped" || nodes < 6 || (await until(nodes >> 1)).status !== "stopped")
      return [];
    const expected = { status, cost, count: count === undefined ? count : String(count) };
    return [
      { plugin, input, options, nodes, expected, checkpoint: readFileSync(checkpoint, "utf8") },
    ];
  } catch (error) {
    // Such as a question that the plugin refuses.
    if (!/^(Usage|Input)Error$/.test((error as Error).name)) throw error;
    return [];
  } finally {
    rmSync(checkpoint, { force: true });
  }
}

const shown = namesShown(root);
const { values, types, shapes } = shapesOf(root, (name) => shown.has(name));
writeFileSync(
  join(fixtures, "types.json"),
  `{\n"values": ${JSON.stringify(values, null, 1)},\n"types": ${JSON.stringify(types, null, 1)},\n"shapes": ${lines(shapes)}\n}\n`,
);
writeFileSync(
  join(fixtures, "command.json"),
  `${JSON.stringify(await commandFacts(root, plugins), null, 1)}\n`,
);
writeFileSync(join(fixtures, "programs.json"), `${lines(programsOf(root))}\n`);

mkdirSync(folder);
await backtrail(root, COMPARE, "--save", join(folder, "baseline.json"));
writeFileSync(join(folder, "result.json"), (await backtrail(root, SOLVE)).stdout);

const checkpoints: object[] = [];
for (const name of [...plugins, ...files]) {
  const plugin = files.includes(name)
    ? await loadPlugin(join(fixtures, name))
    : (await import(join(root, `dist/problems/${name}.js`))).default;
  const examples = plugin.examples
    .slice(0, 3)
    .map(({ text, flags }: Record<string, never>) => [text, flags]);
  const models = Object.keys(plugin.methods ?? {}).filter(
    (method) => plugin.methods[method].problem,
  );
  for (const [text, flags = {}] of [...examples, ...(TEXTS[name] ?? [])]) {
    const input = (plugin.read ?? ((json: string) => JSON.parse(json)))(
      text,
      flags,
      plugin.files > 1 && !text.includes("\n") ? text.split(" ") : [text],
    );
    for (const strategy of ["dfs", ...models]) {
      for (const question of ["solve", "count"])
        checkpoints.push(...(await halfway(name, input, { question, strategy })));
    }
  }
}
writeFileSync(join(folder, "checkpoints.json"), `${lines(checkpoints)}\n`);
