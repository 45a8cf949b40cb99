import { availableParallelism } from "node:os";
import { type AnyProblem, type Strategy, UsageError } from "backtrail";
import { annealsUnasked, ownAuto, refusal } from "#engine";
import { checkThreads, type ScaleOptions } from "../scale/options.ts";
import type { Report, Setup } from "../scale/protocol.ts";
import type { Session } from "../scale/session.ts";
import { newLog } from "./mail.ts";
import { threadSlot } from "./worker-slot.ts";
import { Pool, type Seat } from "./pool.ts";

/** The one that `auto` means comes first. */
function ownNames({ strategies = [], auto }: AnyProblem): Strategy[] {
  const names = strategies.map(({ name }) => name as Strategy);
  return names.sort((one, other) => Number(other === auto) - Number(one === auto));
}

/** A strategy that proves comes first, then the problem's own, then others that find good solutions. */
function suited(model: AnyProblem): Strategy[] {
  const wishes: Strategy[] = model.cyclic
    ? ["auto", "idastar", "beam", "lds", "anneal"]
    : (model.key ?? model.dominance)
      ? ["auto", "anneal", "dfs", "beam", "lds"]
      : ["dfs", "anneal", "lds", "restarts", "beam"];
  const suits = (name: Strategy): boolean =>
    name === "anneal" ? annealsUnasked(model) : name === "auto" || !refusal(model, "solve", name);
  const [prover, ...others] = wishes.filter(suits);
  const own = ownNames(model);
  const first = model.auto === undefined ? [prover, ...own] : own;
  return [...new Set([...first, ...(prover === "auto" ? [] : [prover]), ...others])];
}

/** The strategy of each thread. Threads beyond the list run `restarts`, each with its own seed. */
export function lineUp(
  model: AnyProblem,
  { portfolio, threads, strategy = "auto" }: ScaleOptions,
): Strategy[] {
  if (strategy !== "auto") {
    throw new UsageError('"strategy" does not go with "portfolio": list the strategies to race');
  }
  const listed: readonly Strategy[] | undefined = Array.isArray(portfolio) ? portfolio : undefined;
  for (const name of listed ?? []) {
    if (name === "auto") continue;
    const reason =
      typeof name === "string"
        ? refusal(model, "solve", name)
        : "each thread loads the problem for itself, so list it in the problem's strategies, and give its name";
    if (reason)
      throw new UsageError(`"${Object(name).name ?? name}" cannot be in this portfolio: ${reason}`);
  }
  const cores = Math.max(2, availableParallelism());
  const own = ownAuto(model);
  if (!listed && own?.takesThreads)
    return Array<Strategy>(threads ?? cores).fill(own.name as Strategy);
  const names = listed ?? suited(model);
  const room = Math.max(cores, ...ownNames(model).map((name) => names.indexOf(name) + 1));
  const length = threads ?? listed?.length ?? Math.min(names.length, room);
  checkThreads(length);
  if (listed && length < listed.length) {
    throw new UsageError(`a portfolio of ${listed.length} strategies needs as many threads`);
  }
  return Array.from({ length }, (_, index) => names[index] ?? "restarts");
}

/** Threads that each search the whole tree in their own way. The first proof ends the run. */
export class Portfolio extends Pool {
  private readonly racers: Strategy[];
  private readonly sign: number;
  private readonly droppedOut = new Set<number>();
  private tightest: number | undefined;

  constructor(session: Session, setup: Setup, racers: Strategy[], sign: number) {
    const { seed = 0, start, limit } = session.request.options;
    const deadline = limit?.ms === undefined ? undefined : Date.now() + session.msLeft;
    const logs = new Map([...new Set(racers)].map((name) => [name, newLog()]));
    super(session, "portfolio", racers.length, (index, board, events) => {
      const strategy = racers[index];
      const alike = (some: Strategy[]): number => some.filter((name) => name === strategy).length;
      const racer = {
        strategy,
        address: {
          index: alike(racers.slice(0, index)),
          count: alike(racers),
          log: logs.get(strategy)!,
        },
        seed: (seed + index) % Number.MAX_SAFE_INTEGER,
        start: session.request.earlier ?? start,
        deadline,
      };
      return threadSlot({ ...setup, racer }, board, events);
    });
    this.racers = racers;
    this.sign = sign;
  }

  override bound(): number | undefined {
    const { tightest, sign } = this;
    const cost = this.session.work.best?.cost;
    return tightest !== undefined && cost !== undefined && sign * cost < sign * tightest
      ? cost
      : tightest;
  }

  protected override take(seat: Seat, loan: number, report: Report): void {
    const { session, sign, tightest } = this;
    if (session.work.isSettled) return;
    const left = report.kept ?? report.given.at(0);
    if (
      left?.bound !== undefined &&
      (tightest === undefined || sign * left.bound > sign * tightest)
    ) {
      this.tightest = left.bound;
    }
    const dropsOut = report.stopped === "memory" || report.stopped === "incomplete";
    if (dropsOut) this.droppedOut.add(seat.index);
    const othersGoOn = dropsOut && this.droppedOut.size < this.racers.length;
    super.take(seat, loan, othersGoOn ? { ...report, stopped: undefined } : report);
    if (left && !session.work.isSettled) return;
    this.strategy = this.racers[seat.index];
    session.work.clear();
    session.end();
  }

  protected override deal(): void {
    for (const seat of this.seats) {
      if (seat.loan === undefined && !this.droppedOut.has(seat.index)) this.lendTo(seat);
    }
  }
}
