import {
  type AnyProblem,
  type Options,
  type Plugin,
  type Request,
  run,
  type RunResult,
} from "backtrail";
import { type Answered, runWith, type Sink, WHOLE_TREE } from "#engine";
import { canonical, digest, inputDigest } from "./checkpoint/digest.ts";
import { earlierDigest, type Given } from "./checkpoint/earlier.ts";
import { Format } from "./checkpoint/format.ts";
import { Probe } from "./checkpoint/probe.ts";
import { runSaving } from "./checkpoint/saver.ts";
import { sourceDigest } from "./checkpoint/source.ts";
import { fileStore, type Store } from "./checkpoint/store.ts";
import { Coordinator } from "./cluster/coordinator.ts";
import { connect } from "./cluster/link.ts";
import { redisStore } from "./cluster/store.ts";
import { inlineSlot, threadSlot } from "./threads/worker-slot.ts";
import { Pool } from "./threads/pool.ts";
import { lineUp, Portfolio } from "./threads/portfolio.ts";
import { Searcher } from "./threads/searcher.ts";
import { WorkQueue, type Snapshot, START } from "./scale/work-queue.ts";
import { loadProblem, OWN_PROBLEM, pickProblem, signOf } from "./scale/problems.ts";
import { checkScale, type ScaleOptions } from "./scale/options.ts";
import type { Query, Setup } from "./scale/protocol.ts";
import { type Workers, type Listeners, Session } from "./scale/session.ts";
import { flatten, rebuild } from "./scale/flat.ts";
import { pack } from "./scale/packing.ts";

/** The engine's own default, which threads divide among them as they do any other limit. */
const MEMORY_MB = 2048;
/** Every run on a cluster looks for a checkpoint of version 2, so that must not take long. */
const MOST_EARLIER_VALUES = 500_000;

/** A request, with all that has been worked out from it. */
interface Asked {
  plugin: Plugin;
  model: AnyProblem;
  input: unknown;
  given: Given;
  setup: Setup;
  request: Request;
  listeners: Listeners;
  start: Snapshot;
}

export async function solveAtScale(
  source: string,
  plugin: Plugin,
  raw: unknown,
  options: ScaleOptions,
  pending = START.pending,
): Promise<RunResult> {
  const { threads, portfolio, checkpoint, redis, onNotice = (): void => {}, ...rest } = options;
  if (!checkScale(options, options.question ?? plugin.question ?? "solve"))
    return run(plugin, raw, rest);

  async function solver(
    input: unknown,
    strategy: string,
    request: Request,
    sink: Sink,
  ): Promise<Answered> {
    const flat = flatten(raw, "the input");
    const { betterThan, tolerance, limit } = request.options;
    const question = request.question as Query["question"];
    const name = portfolio ? OWN_PROBLEM : pickProblem(plugin, input, question, strategy);
    const usual = strategy === "auto" ? plugin.auto?.(input, question) : undefined;
    if (usual !== undefined && usual !== name && Object.hasOwn(plugin.methods ?? {}, usual)) {
      onNotice(
        `this run searches, where a plain one would use the method "${usual}", which may be far faster`,
      );
    }
    const setup: Setup = {
      source,
      raw: flat,
      query: { question, model: name, betterThan, tolerance },
      memoryMb: limit?.memoryMb,
      expected: { source: await sourceDigest(source) },
    };
    const model = await loadProblem(plugin, name);
    const asked: Asked = {
      plugin,
      model,
      input,
      given: { raw, flat },
      setup,
      request,
      listeners: { sink, onNotice },
      start: { ...START, pending },
    };
    if (portfolio) return race(asked, options);
    const file = checkpoint === undefined ? undefined : await fileStore(checkpoint);
    if (redis !== undefined) return onCluster(asked, redis, file);
    const workersOf = (session: Session): Workers => poolOf(asked, session, threads);
    if (file) return resume(asked, formatOf(asked), file, workersOf);
    const session = sessionOf(asked, asked.start);
    return session.run(workersOf(session));
  }

  return runWith(solver, plugin, raw, rest);
}

function sessionOf({ model, input, request, listeners }: Asked, snapshot: Snapshot): Session {
  const sign = signOf(model, input);
  return new Session(new WorkQueue(sign, snapshot), sign, request, listeners);
}

function shareOf(setup: Setup, threads: number): Setup {
  return { ...setup, memoryMb: (setup.memoryMb ?? MEMORY_MB) / threads };
}

function poolOf(
  { model, input, setup, request }: Asked,
  session: Session,
  threads: number | undefined,
): Pool {
  return new Pool(session, setup.query.model, threads ?? 1, (_index, board, events) =>
    threads === undefined
      ? inlineSlot(new Searcher(model, input, setup, board, request.options as Options), events)
      : threadSlot(shareOf(setup, threads), board, events),
  );
}

function race(asked: Asked, options: ScaleOptions): Promise<Answered> {
  const racers = lineUp(asked.model, options);
  flatten(options.start, '"start"');
  const session = sessionOf(asked, { ...START, pending: racers.map(() => WHOLE_TREE) });
  const setup = shareOf(asked.setup, racers.length);
  return session.run(new Portfolio(session, setup, racers, signOf(asked.model, asked.input)));
}

function formatOf({ plugin, model, input, given, setup }: Asked): Format {
  const asRead = inputDigest(given.flat);
  const probe = new Probe(model, input);
  return new Format(
    {
      plugin: plugin.name,
      ...setup.query,
      input: asRead,
      source: setup.expected.source,
      behaviour: probe.behaviour(),
    },
    probe,
    given,
  );
}

async function resume(
  asked: Asked,
  format: Format,
  store: Store,
  workersOf: (session: Session) => Workers,
): Promise<Answered> {
  const text = await store.load();
  const session = sessionOf(
    asked,
    text === undefined ? asked.start : format.read(text, store.place),
  );
  if (text !== undefined) {
    session.notify(
      session.isAnswered ? `the answer is from ${store.place}` : `resuming from ${store.place}`,
    );
  }
  return runSaving(session, workersOf(session), format, store);
}

async function onCluster(asked: Asked, url: string, file: Store | undefined): Promise<Answered> {
  const format = formatOf(asked);
  const { raw, query, memoryMb, expected } = asked.setup;
  const { plugin, behaviour } = format.fingerprint;
  const order = { plugin, query, memoryMb, input: pack(rebuild(raw)) };
  // `atMost` is part of it, or a capped run would discard the checkpoint of a whole count.
  const idOf = (input: string): string =>
    digest(canonical([{ ...format.fingerprint, input }, `${asked.request.atMost}`])).slice(0, 24);
  const runId = idOf(format.fingerprint.input);
  const earlier = earlierDigest(asked.given, 2 * order.input.length + MOST_EARLIER_VALUES);
  const runIds = earlier === undefined ? [runId] : [runId, idOf(earlier)];
  const link = await connect(url);
  try {
    const workersOf = (session: Session): Workers =>
      new Coordinator(session, link, runId, {
        ...order,
        expected: { ...expected, behaviour },
      });
    return await resume(asked, format, file ?? redisStore(link, runIds), workersOf);
  } finally {
    link.close();
  }
}
