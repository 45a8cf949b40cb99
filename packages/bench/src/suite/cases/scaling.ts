import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { runAtScale, type ScaleOptions } from "backtrail/node";
import { runLoaded } from "#node";
import queens from "backtrail/problems/queens";
import { cpuMs } from "../../shared/machine.ts";
import type { Case, Context, Figure } from "../case.ts";
import { needsRedis, startCluster } from "../cluster.ts";

const QUEENS: Record<number, number> = { 8: 92, 14: 365_596, 15: 2_279_184 };

async function count(
  plugin: string,
  input: number,
  options: ScaleOptions,
): Promise<bigint | undefined> {
  return (await runAtScale(plugin, input, { question: "count", ...options })).count;
}

function needsTwoCores({ size }: Context): string | undefined {
  return size === "tiny" || availableParallelism() >= 2 ? undefined : "needs two cores";
}

/** A worker's time for a job with no work in it, and the coordinator's processor time for the same. */
async function jobOverhead(redis: string, jobs: number): Promise<Figure> {
  async function time(length: number): Promise<{ ms: number; cpu: number }> {
    // Each piece is the last queen of the first solution, so each job counts 1.
    const pending = Array.from({ length }, () => ({ path: [1, 0, 0, 0], floor: 3 }));
    const [begun, cpu] = [performance.now(), cpuMs()];
    const result = await runLoaded("queens", queens, 4, { question: "count", redis }, { pending });
    if (result.count !== BigInt(length)) throw new Error(`${length} jobs counted ${result.count}`);
    return { ms: performance.now() - begun, cpu: cpuMs() - cpu };
  }
  await time(jobs);
  const [one, many] = [await time(1), await time(jobs + 1)];
  const coordinator = ((many.cpu - one.cpu) / jobs).toFixed(2);
  return {
    value: (many.ms - one.ms) / jobs,
    note: `one worker on loopback; ${coordinator} ms of the coordinator's processor a job; ${Math.round(one.ms)} ms a run`,
  };
}

const fixture = ({ root }: Context, name: string): string =>
  join(root, "packages/node/src/fixtures", name);

/** Problems that no strategy finishes, with the one that a plain run would use. */
const ENDLESS = [
  { file: "tree.ts", input: { seed: 5, depth: 200 }, strategy: "anneal" },
  { file: "ruler.ts", input: 16, strategy: "learn" },
];

/** The longest that a call on threads took beyond its limit. */
async function overrun(context: Context): Promise<Figure> {
  const overruns: number[] = [];
  for (const ms of context.pick([1], [1000], [1000, 2500])) {
    for (const { file, input } of ENDLESS) {
      for (const way of [{ threads: 2 }, { portfolio: true }]) {
        const begun = performance.now();
        const { reason } = await runAtScale(fixture(context, file), input, {
          ...way,
          limit: { ms },
        });
        overruns.push(Math.round(performance.now() - begun - ms));
        if (reason !== "time") throw new Error(`${file} ended by ${reason}`);
      }
    }
  }
  return {
    value: Math.max(...overruns),
    note: `the worst of ${overruns.length} runs, on threads and as a portfolio`,
  };
}

/** The longest that a solution went unsaved, which is what `kill -9` could cost. */
async function unsaved(context: Context): Promise<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "backtrail-bench-"));
  const ms = context.pick(50, 1500, 12_000);
  let longest = 0;
  try {
    for (const { file, input, strategy } of ENDLESS) {
      const checkpoint = join(folder, strategy);
      let waiting: { cost: number; at: number }[] = [];
      const look = (): void => {
        longest = Math.max(longest, performance.now() - (waiting.at(0)?.at ?? Infinity));
        const best = existsSync(checkpoint) && JSON.parse(readFileSync(checkpoint, "utf8")).best;
        if (best) waiting = waiting.filter(({ cost }) => cost < best.cost);
      };
      await runAtScale(fixture(context, file), input, {
        strategy,
        checkpoint,
        limit: { ms },
        onImproved: ({ cost }) => void waiting.push({ cost: cost!, at: performance.now() }),
        onProgress: look,
      });
      look();
      if (waiting.length > 0) throw new Error(`the best solution of ${strategy} was not saved`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return { value: longest / 1000, note: `anneal and learn, for ${ms / 1000} s each` };
}

export default [
  {
    kind: "figure",
    name: "scaling: time beyond the limit",
    unit: "ms",
    target: { atMost: 100 },
    measure: overrun,
  },
  {
    kind: "figure",
    name: "scaling: age of an unsaved solution",
    unit: "s",
    target: { atMost: 3 },
    measure: unsaved,
  },
  {
    kind: "ratio",
    name: "scaling: two threads, queens",
    against: "one thread",
    target: { atLeast: 1.8 },
    clock: "wall",
    skip: needsTwoCores,
    setup({ pick }) {
      const size = pick(8, 14, 15);
      return {
        subject: () => count("queens", size, { threads: 2 }),
        baseline: () => count("queens", size, { threads: 1 }),
        expected: QUEENS[size],
        note: `${size} queens, with the threads' start-up`,
      };
    },
  },
  {
    kind: "ratio",
    name: "scaling: two threads, lopsided tree",
    against: "one thread",
    target: { atLeast: 1.6 },
    clock: "wall",
    skip: needsTwoCores,
    setup({ pick, root }) {
      const file = join(root, "packages/bench/src/suite/models/lopsided.ts");
      const leaves = pick(1e3, 4e7, 2e8);
      return {
        subject: () => count(file, leaves, { threads: 2 }),
        baseline: () => count(file, leaves, { threads: 1 }),
        expected: leaves,
        note: `${leaves / 1e6} million leaves, 95% of them under one child of each node`,
      };
    },
  },
  {
    kind: "ratio",
    name: "scaling: checkpoints",
    against: "run, with no checkpoint",
    target: { atMost: 1.02 },
    clock: "wall",
    setup({ pick }) {
      const size = pick(8, 14, 15);
      const folder = mkdtempSync(join(tmpdir(), "backtrail-bench-"));
      let files = 0;
      return {
        subject: () => count("queens", size, { checkpoint: join(folder, `${files++}.json`) }),
        baseline: () => count("queens", size, {}),
        expected: QUEENS[size],
        note: `${size} queens`,
        close: () => rmSync(folder, { recursive: true }),
      };
    },
  },
  {
    kind: "ratio",
    name: "scaling: two cluster workers",
    against: "one worker",
    target: { atLeast: 1.6 },
    clock: "wall",
    skip: (context) => needsTwoCores(context) ?? needsRedis(),
    async setup(context) {
      const size = context.pick(8, 14, 15);
      const [one, two] = await Promise.all([startCluster(context, 1), startCluster(context, 2)]);
      return {
        subject: () => count("queens", size, { redis: two.url }),
        baseline: () => count("queens", size, { redis: one.url }),
        expected: QUEENS[size],
        note: `${size} queens; Redis and the coordinator share the workers' machine`,
        close: () => one.close().then(two.close),
      };
    },
  },
  {
    kind: "figure",
    name: "scaling: job overhead",
    unit: "ms a job",
    skip: needsRedis,
    async measure(context) {
      const jobs = context.pick(20, 1000, 5000);
      const cluster = await startCluster(context, 1);
      try {
        return await jobOverhead(cluster.url, jobs);
      } finally {
        await cluster.close();
      }
    },
  },
] satisfies Case[];
