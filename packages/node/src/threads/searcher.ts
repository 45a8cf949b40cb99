import type { AnyProblem, Options, StopReason } from "backtrail";
import { ownAuto, type Part, Parts, type Subproblem } from "#engine";
import { flatten, isPlainData } from "../scale/flat.ts";
import { OWN_PROBLEM, signOf } from "../scale/problems.ts";
import type { Piece, Report, Setup, Solved, Task } from "../scale/protocol.ts";
import type { Board } from "./board.ts";
import { threadAt } from "./mail.ts";

/** The longest that an idle thread waits to be noticed, or a better cost to be used. */
const SLICE_MS = 0.5;
const REPORT_MS = 50;
/** A report takes time in proportion to the depth, so deep searches report less often. */
const REPORT_MS_PER_LEVEL = 0.02;
const BATCH = 500;

/** Searches the pieces of one run, one after another. */
export class Searcher {
  private readonly parts: Parts;
  private readonly board: Board;
  private readonly setup: Setup;
  private readonly sign: number;
  /** Whether it has a use for another racer's solution besides its cost. */
  private readonly adopts: boolean;
  private solutions: Solved[] = [];
  private best: Solved | undefined;
  private hasImproved = false;
  /** Over all pieces, without the waits between them. */
  private busyMs = 0;
  private reported = { count: 0, nodes: 0 };

  /** `watched` is for a searcher that shares its coordinator's thread, and so cannot be ended by force. */
  constructor(
    model: AnyProblem,
    input: unknown,
    setup: Setup,
    board: Board,
    watched: Options = {},
  ) {
    const { question, betterThan, tolerance } = setup.query;
    const { deadline, strategy, seed, start } = setup.racer ?? {};
    const ms = deadline === undefined ? watched.limit?.ms : Math.max(0, deadline - Date.now());
    const limit = { ms, memoryMb: setup.memoryMb };
    const options = { betterThan, tolerance, limit, signal: watched.signal, strategy, seed, start };
    const isOwn = model.strategies?.some(({ name }) => name === strategy) === true;
    this.adopts =
      strategy === "anneal" ||
      strategy === "auto" ||
      (isOwn && ownAuto(model)?.takesThreads === true);
    this.board = board;
    this.setup = setup;
    this.sign = signOf(model, input);
    this.parts = new Parts(model, input, question, options, ({ answer, cost, moves }) => {
      if (question === "all") return void this.solutions.push({ answer, cost });
      // Refused as soon as it is found, and not when it is first saved.
      flatten(answer, "an answer");
      // A second model's moves mean nothing to the plugin's problem.
      const hasMoves = setup.query.model === OWN_PROBLEM && isPlainData(moves);
      this.best = { answer, cost, ...(hasMoves && { moves }) };
      this.hasImproved = true;
    });
  }

  /** Yields after each slice of work, with a report if one is due. The last report keeps nothing. */
  *search({ piece, stint }: Task): Generator<Report | undefined, void> {
    const { board, parts } = this;
    const { racer } = this.setup;
    const part = racer
      ? parts.race(board, this.adopts, threadAt(racer.address))
      : parts.open(piece);
    const end = performance.now() + (stint?.ms ?? Infinity);
    this.reported = { count: 0, nodes: 0 };
    for (let due = performance.now() + REPORT_MS; ;) {
      const started = performance.now();
      const ending = this.slice(part);
      const now = performance.now();
      this.busyMs += now - started;
      if (ending || now >= end || board.isStopping) {
        const stopped = ending === "done" ? undefined : ending;
        return yield this.lastReport(part, piece, stopped, stint?.cuts ?? 0);
      }
      const isDue = now >= due || this.hasImproved || this.solutions.length >= BATCH;
      const report = stint ? undefined : this.interimReport(part, piece, isDue);
      if (report) due = now + REPORT_MS + REPORT_MS_PER_LEVEL * report.kept.path.length;
      yield report;
    }
  }

  private interimReport(
    part: Part,
    piece: Piece,
    isDue: boolean,
  ): (Report & { kept: Piece }) | undefined {
    const isWanted = this.board.wanted > 0;
    if (!isDue && !isWanted) return undefined;
    // Asked before the split, the bound holds for both halves.
    const bound = this.boundOf(part, piece);
    const given = isWanted ? part.split() : undefined;
    if (given) this.board.noteGiven();
    else if (!isDue) return undefined;
    const kept = bounded(part.remainder() ?? piece, bound);
    return { ...this.news(part), kept, given: given ? [bounded(given, bound)] : [] };
  }

  private slice(part: Part): StopReason | "done" | undefined {
    const { board } = this;
    const { cost } = board;
    const isOnBoard = this.adopts && cost !== undefined && board.pathTotal <= this.sign * cost;
    if (cost !== undefined && this.sign !== 0 && !isOnBoard) this.parts.tighten(cost);
    const until = performance.now() + SLICE_MS;
    do {
      const quota = board.takeNodes();
      if (quota === 0) return "nodes";
      const before = part.nodes;
      const hasEnded = part.step(quota, until);
      board.giveBackNodes(quota - (part.nodes - before));
      if (hasEnded) return part.stopped ?? "done";
    } while (performance.now() < until);
    return undefined;
  }

  private lastReport(
    part: Part,
    piece: Piece,
    stopped: StopReason | undefined,
    cuts: number,
  ): Report {
    const bound = this.boundOf(part, piece);
    const left = Array.from({ length: cuts }, () => part.split());
    // A race has no remainder: until it has ended, the whole tree is left.
    const isUnfinished = this.setup.racer && (stopped !== undefined || !part.step(0));
    left.push(isUnfinished ? piece : part.remainder());
    const given = left.flatMap((rest) => (rest ? [bounded(rest, bound)] : []));
    const report = { ...this.news(part), given, stopped, notices: this.notices() };
    part.abandon();
    return report;
  }

  private notices(): string[] | undefined {
    const notices = this.parts.notices(this.busyMs);
    return notices.length > 0 ? notices : undefined;
  }

  private news(part: Part): Pick<Report, "count" | "nodes" | "solutions" | "best"> {
    const { solutions, best, sign, reported } = this;
    const { cost } = this.board;
    const count = this.setup.query.question === "solve" ? 0 : part.count;
    this.reported = { count, nodes: part.nodes };
    this.solutions = [];
    this.hasImproved = false;
    return {
      count: count - reported.count,
      nodes: part.nodes - reported.nodes,
      solutions,
      // It prunes every later piece, so it is sent until it is known to have arrived.
      best: best && (cost === undefined || sign * best.cost < sign * cost) ? best : undefined,
    };
  }

  private boundOf(part: Part, { bound: inherited }: Piece): number | undefined {
    if (this.sign === 0) return undefined;
    const { bound } = part;
    if (bound === undefined || inherited === undefined) return bound ?? inherited;
    return this.sign * bound > this.sign * inherited ? bound : inherited;
  }
}

function bounded({ path, floor }: Subproblem, bound: number | undefined): Piece {
  return bound === undefined ? { path, floor } : { path, floor, bound };
}
