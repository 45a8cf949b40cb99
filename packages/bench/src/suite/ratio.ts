import { inspect, isDeepStrictEqual } from "node:util";
import { formatFigure, formatMargin } from "../shared/format.ts";
import { cpuMs } from "../shared/machine.ts";
import { estimate } from "../shared/statistics.ts";
import type { Context, Pair, RatioCase } from "./case.ts";
import { judge, type Outcome } from "./outcome.ts";

/** Shorter samples would measure the clock. */
const SAMPLE_MS = 40;
/** A first call this long has done its own warming up, and counts. */
const SELF_WARMING_MS = 1500;
const MOST_ROUNDS = 40;

type Side = "subject" | "baseline";

function plain(answer: unknown): unknown {
  return typeof answer === "bigint" && Number.isSafeInteger(Number(answer))
    ? Number(answer)
    : answer;
}

/** Gives a function that times one side, in milliseconds a call, and checks its answer. */
function stopwatch(pair: Pair, now: () => number): (side: Side, calls: number) => Promise<number> {
  let known =
    "expected" in pair ? { from: "the expected answer is", answer: pair.expected } : undefined;
  return async (side, calls) => {
    // One side must not pay for sweeping up after the other.
    if (process.memoryUsage().heapUsed > 100e6) globalThis.gc?.();
    let answer: unknown;
    const start = now();
    for (let call = 0; call < calls; call++) {
      answer = pair[side]();
      if (answer instanceof Promise) answer = await answer;
    }
    const ms = (now() - start) / calls;
    if (answer === undefined) throw new Error(`the ${side} gave no answer to check`);
    known ??= { from: `the ${side} gave`, answer };
    if (!isDeepStrictEqual(plain(answer), plain(known.answer))) {
      throw new Error(
        `the ${side} gave ${inspect(answer)}, but ${known.from} ${inspect(known.answer)}`,
      );
    }
    return Math.max(ms, 1e-6);
  };
}

async function alternate(
  pair: Pair,
  now: () => number,
  context: Context,
): Promise<Record<Side, number>[]> {
  const time = stopwatch(pair, now);
  const end = now() + context.pick(0, 2000, 15_000);
  const first = { baseline: await time("baseline", 1), subject: await time("subject", 1) };
  if (context.size === "tiny") return [first];
  const rounds = Math.min(first.subject, first.baseline) > SELF_WARMING_MS ? [first] : [];
  const calls = { subject: 1, baseline: 1 };
  for (const side of ["baseline", "subject"] as const) {
    for (let ms = first[side]; ms * calls[side] < SAMPLE_MS; ms = await time(side, calls[side])) {
      calls[side] *= 2;
    }
  }
  while (rounds.length < context.pick(1, 3, 5) || (now() < end && rounds.length < MOST_ROUNDS)) {
    const round = { subject: 0, baseline: 0 };
    const order: Side[] = rounds.length % 2 ? ["baseline", "subject"] : ["subject", "baseline"];
    for (const side of order) round[side] = await time(side, calls[side]);
    rounds.push(round);
  }
  return rounds;
}

export async function runRatio(definition: RatioCase, context: Context): Promise<Outcome> {
  const { name, against, target, clock } = definition;
  const pair = await definition.setup(context);
  try {
    const rounds = await alternate(
      pair,
      clock === "wall" ? () => performance.now() : cpuMs,
      context,
    );
    const speedUp = target !== undefined && "atLeast" in target;
    const { value, margin } = estimate(
      rounds.map(({ subject, baseline }) => (speedUp ? baseline / subject : subject / baseline)),
    );
    const unit = speedUp ? "× as fast" : "×";
    return {
      name,
      ...judge(value, target, unit),
      value,
      margin,
      figure: `${formatFigure(value)}${unit} ${formatMargin(margin)}`.trim(),
      against,
      note: pair.note,
      subjectMs: estimate(rounds.map((round) => round.subject)).value,
      baselineMs: estimate(rounds.map((round) => round.baseline)).value,
      rounds: rounds.length,
    };
  } finally {
    await pair.close?.();
  }
}
