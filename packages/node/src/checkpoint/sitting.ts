import type { Found, Request } from "backtrail";
import type { Answered } from "#engine";
import type { Solved } from "../scale/protocol.ts";
import type { Session, Workers } from "../scale/session.ts";

/** A `solve` that cannot be cut into subproblems. */
export interface WholeSearch {
  strategy: string;
  /** Whether it gives the moves of its solutions, and goes on from those of `start`. */
  hasMoves: boolean;
  /** A method may hand its callbacks to a search of another problem, so what they hear is in doubt. */
  isMethod: boolean;
  /** Throws on a wrong answer. */
  costOf(found: Found<unknown>): number;
  solve(request: Request): Promise<Answered>;
}

/** What is left to a sitting's session: the targets that an earlier sitting's work helps to meet. */
export function sessionRequest(request: Request, isResumed: boolean): Request {
  const { betterThan, tolerance, onImproved, limit: { gap, cost, stallMs } = {} } = request.options;
  const limit = isResumed ? { gap, cost, stallMs } : {};
  return { ...request, options: { betterThan, tolerance, onImproved, limit } };
}

/** Runs such a search as it would run unsaved, and keeps its best solution and bound in the session. */
export class Sitting implements Workers {
  strategy: string;
  private readonly session: Session;
  private readonly search: WholeSearch;
  private readonly request: Request;
  private readonly stored: Solved | undefined;
  private running: Promise<void> | undefined;
  private outcome: Answered | undefined;

  constructor(session: Session, search: WholeSearch, request: Request) {
    this.strategy = search.strategy;
    this.session = session;
    this.search = search;
    this.request = request;
    this.stored = session.work.best;
  }

  bound(): number | undefined {
    return this.session.work.bound();
  }

  start(): void {
    const options = this.options();
    // An earlier result would come before the stored moves.
    const earlier = options.start === this.request.options.start ? this.request.earlier : undefined;
    this.running = this.search
      .solve({ ...this.request, options, earlier })
      .then((outcome) => this.conclude(outcome))
      .catch((thrown: unknown) => this.session.fail(thrown));
  }

  async stop(): Promise<void> {
    await this.running;
  }

  /** The session's outcome, with what only the search can tell. */
  complete(saved: Answered): Answered {
    const { outcome } = this;
    if (!outcome) return saved;
    if (saved.status === "infeasible") return outcome;
    return { ...saved, stats: outcome.stats, notices: outcome.notices };
  }

  private options(): Request["options"] {
    const { session, stored: best } = this;
    const { options } = this.request;
    const watching: Request["options"] = {
      ...options,
      onImproved: (found) => {
        if (this.isSound(found) && this.offer(found)) session.announce();
        session.throwIfFailed();
      },
      onProgress: (progress) => {
        session.throwIfFailed();
        if (!this.search.isMethod || progress.strategy === this.strategy)
          this.noteBound(progress.bound);
        const [cost, bound] = [session.work.best?.cost, this.bound()];
        options.onProgress?.({
          ...progress,
          ...(cost !== undefined && { cost }),
          ...(bound !== undefined && { bound }),
        });
      },
    };
    if (!best) return watching;
    // Only now, since a search that has a signal shares out its work by the clock.
    watching.signal = {
      get aborted() {
        return session.hasEnded || Boolean(options.signal?.aborted);
      },
    };
    if (!best.moves || !this.search.hasMoves) return { ...watching, betterThan: best.cost };
    // The search counts the solution that it starts from.
    const solutions = options.limit?.solutions && options.limit.solutions + 1;
    return { ...watching, start: best.moves, limit: { ...options.limit, solutions } };
  }

  private isSound(found: Found<unknown>): boolean {
    try {
      if (this.search.isMethod) this.search.costOf(found);
      return true;
    } catch {
      return false;
    }
  }

  /** True if it is news. The search has the last word on a tie, since it may rank by more than cost. */
  private offer(found: Found<unknown> & { moves?: unknown[] }): boolean {
    const { work } = this.session;
    const moves = this.search.hasMoves ? found.moves : undefined;
    const cost = found.cost ?? this.search.costOf(found);
    const lead = work.lead(cost);
    const isNews = lead > 0 || (lead === 0 && work.best !== this.stored);
    if (lead >= 0) work.best = { ...found, cost, moves };
    return isNews;
  }

  private noteBound(bound: number | undefined): void {
    if (Number.isFinite(bound)) this.session.work.raiseBound(bound!);
  }

  private conclude(outcome: Answered): void {
    this.outcome = outcome;
    this.strategy = outcome.strategy;
    if ("answer" in outcome && (outcome.answer !== undefined || outcome.status !== "stopped")) {
      const { answer, cost, moves } = outcome as Found<unknown> & Pick<Answered, "moves">;
      this.offer({ answer, cost, moves });
    }
    if (outcome.status === "stopped") this.noteBound(outcome.bound);
    else this.session.work.clear();
    this.session.end(outcome.status === "stopped" ? outcome.reason : undefined);
  }
}
