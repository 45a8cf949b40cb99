import type { Run } from "../model/run.ts";
import type { Search } from "../model/search.ts";
import { release } from "../state/source.ts";
import { AlphaBeta } from "./alphabeta.ts";
import type { AnyGame, Choice, GameOptions, GameResult } from "./contract.ts";
import { handOn, takeOver } from "./match.ts";
import { Mcts } from "./mcts.ts";
import { Position } from "./position.ts";
import { Retrograde } from "./retrograde.ts";
import type { Ending, Searcher } from "./searcher.ts";

/** Searchers take turns of so many nodes, and memory is looked at as often. */
const TURN = 512;

/** Shares a run among the searchers that suit the game, until one of them solves it. */
export class GameSearch implements Search {
  strategy: GameResult<unknown>["strategy"];
  ending: Ending | undefined = undefined;
  private readonly run: Run;
  private readonly options: GameOptions<unknown>;
  private readonly input: unknown;
  private readonly position: Position;
  /** For a search that is stopped before it has anything better. */
  private readonly fallback: Omit<Choice<unknown>, "move">;
  private readonly alphaBeta: AlphaBeta | undefined;
  private readonly mcts: Mcts | undefined;
  private readonly searchers: Searcher[] = [];
  /** The first has the turn. One that stands here twice has two turns a round. */
  private queue: Searcher[] = [];
  private turnEnd = TURN;

  constructor(
    run: Run,
    game: AnyGame,
    input: unknown,
    options: GameOptions<unknown>,
    trustsUndo: boolean,
  ) {
    const { strategy = "auto", limit, after = [], signal } = options;
    const start = (): Position => new Position(game, run.model, after, trustsUndo);
    const position = (this.position = start());
    this.run = run;
    this.options = options;
    this.input = input;
    this.strategy = strategy === "mcts" ? strategy : "alphabeta";
    this.fallback = firstLook(position);
    if (position.isGoal()) {
      this.ending = "solved";
      return;
    }
    const table = this.isTimed ? takeOver(position, input) : undefined;
    const mayStop = run.budget.isLimited || signal !== undefined;
    const isBlind = !game.evaluate && limit?.depth === undefined && mayStop;
    if (strategy !== "mcts")
      this.join((this.alphaBeta = new AlphaBeta(run, position, limit?.depth ?? Infinity, table)));
    if (strategy === "mcts" || (strategy === "auto" && isBlind))
      this.join((this.mcts = new Mcts(run, this.alphaBeta ? start() : position)));
    if (strategy !== "mcts" && game.cyclic) {
      // Where a guess may have to do, most of the work goes to that.
      if (mayStop && game.evaluate) this.queue.push(...Array<Searcher>(6).fill(this.alphaBeta!));
      this.join(new Retrograde(run, start()));
    }
  }

  advance(quota: number): boolean {
    if (this.ending) return true;
    const { budget } = this.run;
    const [searcher] = this.queue;
    const isNews = searcher.advance(Math.min(quota, this.turnEnd - budget.nodes));
    if (isNews && this.options.onImproved && searcher === (this.mcts ?? this.alphaBeta))
      this.tell(withMove(searcher.choice()!));
    const { ending } = searcher;
    if (ending) this.queue = this.queue.filter((other) => other !== searcher);
    if (ending === "solved" || ending === "depth" || this.queue.length === 0) this.ending = ending;
    else if (ending || budget.nodes >= this.turnEnd) {
      if (!ending) this.queue.push(this.queue.shift()!);
      this.turnEnd = budget.nodes + TURN;
    }
    return this.ending !== undefined;
  }

  /** Once, when the run has ended. */
  conclude(): Choice<unknown> {
    const { alphaBeta, mcts, position } = this;
    const solver = this.searchers.find(({ ending }) => ending === "solved");
    const searched = alphaBeta?.choice();
    const sampled = solver && solver !== mcts ? undefined : mcts?.choice();
    const isSampled = sampled && (solver || !alphaBeta?.outweighs(sampled.value));
    if (isSampled) this.strategy = "mcts";
    const proved = solver instanceof Retrograde ? solver.choice() : undefined;
    const choice = withMove(proved ?? (isSampled ? sampled : searched) ?? this.fallback);
    for (const searcher of this.searchers) searcher.position.confirm();
    if (this.isTimed && alphaBeta) handOn(position, this.input, alphaBeta.table);
    if (solver && solver !== (mcts ?? alphaBeta)) this.tell(choice);
    return choice;
  }

  close(): void {}

  /** A call with no clock gives the same result each time, and so must start afresh. */
  private get isTimed(): boolean {
    return this.options.limit?.ms !== undefined;
  }

  private join(searcher: Searcher): void {
    this.searchers.push(searcher);
    this.queue.push(searcher);
  }

  private tell(choice: Choice<unknown>): void {
    if (!this.options.onImproved) return;
    release(this.run.model);
    this.options.onImproved(choice);
  }
}

function withMove({ line, value, depth }: Omit<Choice<unknown>, "move">): Choice<unknown> {
  return { move: line[0], value: value + 0, line, depth };
}

/** The outcome of a finished game, or else a guess and the first legal move. */
function firstLook(position: Position): Omit<Choice<unknown>, "move"> {
  position.resume();
  const { rules } = position;
  const outcome = rules.outcome(position);
  if (!Number.isNaN(outcome)) return { line: [], value: outcome, depth: 0 };
  const line = position.line((ply) => (ply === 0 ? position.choose(() => 0) : undefined));
  const turn = rules.turn(position);
  if (turn !== 0 && line.length === 0) throw position.stuck(turn);
  return { line, value: rules.guess(position), depth: 0 };
}
