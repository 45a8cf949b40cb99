import {
  type AnyProblem,
  LimitError,
  type Options,
  type Plugin,
  type Request,
  run,
  type RunResult,
  type Strategy,
} from "backtrail";
import {
  type Answered,
  localSolver,
  pickOf,
  runWith,
  type Sink,
  verified,
  WHOLE_TREE,
} from "#engine";
import { canonical, digest, inputDigest } from "./checkpoint/digest.ts";
import { earlierDigest, type Given } from "./checkpoint/earlier.ts";
import { Format } from "./checkpoint/format.ts";
import { Probe } from "./checkpoint/probe.ts";
import { runSaving } from "./checkpoint/saver.ts";
import { sessionRequest, Sitting, type WholeSearch } from "./checkpoint/sitting.ts";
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
import {
  loadProblem,
  OWN_PROBLEM,
  pickProblem,
  savedProblem,
  searchesDepthFirst,
  signOf,
} from "./scale/problems.ts";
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
  sign: number;
  given: Given;
  setup: Setup;
  request: Request;
  listeners: Listeners;
  start: Snapshot;
  /** When the time limit began, if that was before the search. */
  started: number | undefined;
}

export async function solveAtScale(
  source: string,
  plugin: Plugin,
  raw: unknown,
  options: ScaleOptions,
  started: number,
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
    const isPlain = question === "solve" && !portfolio && (threads ?? redis) === undefined;
    const usual =
      strategy === "auto" && !request.options.start ? pickOf(plugin, input, question) : strategy;
    const name = portfolio
      ? OWN_PROBLEM
      : isPlain
        ? savedProblem(plugin, input, usual)
        : pickProblem(plugin, input, question, strategy);
    if (!isPlain && usual !== name && Object.hasOwn(plugin.methods ?? {}, usual)) {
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
    const isThreaded = portfolio || threads !== undefined;
    // With a checkpoint it must go on, since the stored answer is to be given.
    const msLimit = isThreaded && checkpoint === undefined ? limit?.ms : undefined;
    const sign = signBefore(started + (msLimit ?? Infinity), model, input);
    if (sign === undefined) {
      const stats = { nodes: 0, ms: performance.now() - started };
      const counted = question === "count" && { atLeast: 0n };
      return {
        status: "stopped",
        reason: "time",
        ...counted,
        strategy: portfolio ? "portfolio" : name,
        stats,
      };
    }
    const asked: Asked = {
      plugin,
      model,
      input,
      sign,
      given: { raw, flat },
      setup,
      request,
      listeners: { sink, onNotice },
      start: { ...START, pending },
      started: isThreaded ? started : undefined,
    };
    const file = checkpoint === undefined ? undefined : await fileStore(checkpoint);
    if (redis !== undefined) return onCluster(asked, redis, file);
    const workersOf = (session: Session): Workers => poolOf(asked, session, threads);
    const racers = portfolio ? lineUp(model, options) : undefined;
    if (!file) {
      if (racers) return race(asked, racers, request);
      const session = sessionOf(asked, asked.start);
      return session.run(workersOf(session));
    }
    const saved = await open(asked, formatOf(asked), file);
    const { start, shuffle } = request.options;
    // Subproblems that an earlier sitting left open are work that `auto` does not throw away.
    const isBegun =
      strategy === "auto" && saved.snapshot.pending.some(({ path }) => path.length > 0);
    const isSplit = isPlain
      ? !start && !shuffle && (isBegun || searchesDepthFirst(plugin, input, usual))
      : !racers;
    if (isSplit) return resume(asked, saved, workersOf);
    return sit(asked, saved, {
      strategy: racers ? "portfolio" : usual,
      hasMoves: racers !== undefined || !Object.hasOwn(plugin.methods ?? {}, usual),
      isMethod: !racers && plugin.methods?.[usual]?.run !== undefined,
      costOf: (found) => verified(plugin, input, found).cost,
      solve: (inner) =>
        racers ? race(asked, racers, inner) : localSolver(plugin)(input, usual, inner, sink),
    });
  }

  return runWith(solver, plugin, raw, rest);
}

/** Undefined if the deadline comes first: to know a `direction` takes a `prepare`, in this thread. */
function signBefore(deadline: number, model: AnyProblem, input: unknown): number | undefined {
  function check(): void {
    if (performance.now() >= deadline) throw new LimitError("the time is up", "time");
  }
  try {
    return signOf(model, input, { check });
  } catch (thrown) {
    if (thrown instanceof LimitError) return undefined;
    throw thrown;
  }
}

function sessionOf({ sign, request, listeners, started }: Asked, snapshot: Snapshot): Session {
  return new Session(new WorkQueue(sign, snapshot), sign, request, listeners, started);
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

function race(asked: Asked, racers: Strategy[], request: Request): Promise<Answered> {
  const { start, betterThan } = request.options;
  flatten(start, '"start"');
  const session = sessionOf(
    { ...asked, request },
    { ...START, pending: racers.map(() => WHOLE_TREE) },
  );
  const query = { ...asked.setup.query, betterThan };
  const setup = shareOf({ ...asked.setup, query }, racers.length);
  return session.run(new Portfolio(session, setup, racers, asked.sign));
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

/** A run as its store holds it, or else at its start. */
interface Saved {
  format: Format;
  store: Store;
  snapshot: Snapshot;
}

async function open({ start }: Asked, format: Format, store: Store): Promise<Saved> {
  const text = await store.load();
  return { format, store, snapshot: text === undefined ? start : format.read(text, store.place) };
}

function resume(
  asked: Asked,
  { format, store, snapshot }: Saved,
  workersOf: (session: Session) => Workers,
): Promise<Answered> {
  const session = sessionOf(asked, snapshot);
  if (snapshot !== asked.start) {
    session.notify(
      session.isAnswered ? `the answer is from ${store.place}` : `resuming from ${store.place}`,
    );
  }
  return runSaving(session, workersOf(session), format, store);
}

async function sit(asked: Asked, saved: Saved, search: WholeSearch): Promise<Answered> {
  const request = sessionRequest(asked.request, saved.snapshot.best !== undefined);
  let sitting!: Sitting;
  const workersOf = (session: Session): Workers =>
    (sitting = new Sitting(session, search, asked.request));
  const outcome = await resume({ ...asked, request }, saved, workersOf);
  return sitting.complete(outcome);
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
    return await resume(
      asked,
      await open(asked, format, file ?? redisStore(link, runIds)),
      workersOf,
    );
  } finally {
    link.close();
  }
}
