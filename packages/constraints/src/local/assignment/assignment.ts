import type { Random } from "backtrail";
import type { Literal } from "../../core/literal.ts";
import type { Evaluator } from "../graph/evaluator.ts";
import type { Setting, Structure, Temperatures } from "../structure.ts";
import { type Cell, hintedValue, literalsFor, valueUnder } from "./cells.ts";
import { MOVE_KINDS, type Moves } from "./moves.ts";
import type { Rank, Reading } from "./reading.ts";
import { Roulette } from "./roulette.ts";
import { Weights } from "./weights.ts";

/** A round cools from this part of the mean change in cost to this part of the least. */
const [HOT, COLD] = [0.08, 0.15];
/** Where all changes are much alike, it starts at so many times its last temperature. */
const LEAST_COOLING = 1.6;
/** Where hardly two changes are alike, the least is a matter of luck, and a part of a low quantile stands in for it. */
const MOST_ALIKE = 0.1;
const [LOW_QUANTILE, QUANTILE_PART] = [0.1, 0.15];
/** A move is dropped once the rules that it breaks outweigh the slack by so many mean changes: fewer where it is dear to score. */
const [HOPE, SCORED_HOPE] = [1, 0.5];
const SAMPLES = 200;
/** Until the first solution, beside rules that weigh 1. */
const SEEKING_TEMPERATURE = 0.15;
/** While a rule is broken, the share of moves that start from it: as a rule, and at most. */
const [FOCUS, MOST_FOCUS] = [0.05, 0.5];
/** What a kind of move earns by one that is taken and changes no cost, beside the 1 for any other. */
const FLAT_REWARD = 0.1;
const MOVE_WORK = 15;

/**
 * A value for each variable. Rules may be broken on the way, at the price of their weights. Until
 * it has had a solution, it seeks one with no regard to the objective.
 */
export class Assignment implements Structure {
  cost = Infinity;
  private readonly evaluator: Evaluator;
  private readonly moves: Moves;
  private readonly weights: Weights;
  private readonly roulette: Roulette;
  private readonly random: Random;
  private readonly cells: readonly Cell[];
  private readonly ranks: readonly Rank[];
  private readonly hope: number;
  /** By variable. */
  private readonly kept: Float64Array;
  private objective = 0;
  private isSeeking = true;
  /** How much a change of one variable alters the objective, on the whole. */
  private meanChange = 1;
  /** The least of all rounds' samples, since one may well miss it. */
  private leastChange = Infinity;

  constructor(
    { compiled, root, hints, random }: Setting,
    { cells, ranks, graph, isScoredWhole }: Reading,
    evaluator: Evaluator,
    moves: Moves,
  ) {
    this.evaluator = evaluator;
    this.moves = moves;
    this.random = random;
    this.cells = cells.filter(({ variable }) => variable >= 0);
    this.ranks = ranks;
    this.hope = isScoredWhole ? SCORED_HOPE : HOPE;
    this.kept = new Float64Array(graph.variables.length);
    this.weights = new Weights(evaluator, random, isScoredWhole);
    this.roulette = new Roulette(MOVE_KINDS, random);
    const hinted = hints.length > 0 ? root.slice() : undefined;
    for (const { view, bound } of hints) hinted![view] = Math.max(hinted![view], bound);
    this.take((cell) => {
      const { domain } = graph.variables[cell.variable];
      // Most of a model's yes-or-no variables end up false.
      const place = domain.size > 2 ? Math.floor(random.fraction() * domain.size) : 0;
      return (hinted && hintedValue(cell, hinted, compiled.network)) ?? domain.at(place);
    });
  }

  get work(): number {
    return this.evaluator.work;
  }

  get bytes(): number {
    return this.evaluator.bytes;
  }

  begin(better: Int32Array | undefined): Temperatures {
    if (better) this.take((cell) => valueUnder(cell, better)!);
    const changes = this.sampledChanges();
    const mean =
      changes.reduce((sum, change) => sum + change, 0) / changes.length || this.meanChange;
    const isSmooth = new Set(changes).size > (1 - MOST_ALIKE) * changes.length;
    this.meanChange = mean;
    this.leastChange = isSmooth
      ? QUANTILE_PART * changes[Math.floor(LOW_QUANTILE * changes.length)]
      : Math.min(this.leastChange, changes[0] ?? Infinity);
    const cold = COLD * Math.min(mean, this.leastChange);
    return { hot: Math.max(HOT * mean, LEAST_COOLING * cold), cold };
  }

  step(slack: number): void {
    const { evaluator, weights, random } = this;
    if (this.isSeeking && evaluator.broken === 0) {
      this.isSeeking = false;
      weights.reset(this.meanChange);
    }
    weights.tick();
    const { work, penalty } = evaluator;
    const kind = this.roulette.draw();
    const focus = this.isSeeking ? MOST_FOCUS : Math.min(MOST_FOCUS, FOCUS * weights.impatience);
    const isMade =
      evaluator.broken > 0 && random.fraction() < focus
        ? this.moves.mend(kind, weights.anyBroken())
        : this.moves.make(kind, random.index(this.kept.length));
    const allowed = this.isSeeking ? -SEEKING_TEMPERATURE * Math.log(random.fraction()) : slack;
    const hope = this.isSeeking ? 0 : this.hope * this.meanChange;
    const isSettled = isMade && evaluator.settle(2 * penalty + allowed + hope);
    evaluator.work += MOVE_WORK;
    const change =
      evaluator.penalty - penalty + (this.isSeeking ? 0 : this.priced() - this.objective);
    const isTaken = isSettled && change <= allowed;
    const reward = !isTaken ? 0 : change === 0 ? FLAT_REWARD : 1;
    this.roulette.record(kind, evaluator.work - work, reward);
    this.moves.record(kind, evaluator.work - work, reward);
    if (isTaken) this.commit();
    else evaluator.rollback();
  }

  keep(): void {
    const { kept, evaluator } = this;
    for (let variable = 0; variable < kept.length; variable++)
      kept[variable] = evaluator.get(variable);
    evaluator.work += kept.length >> 3;
  }

  proposal(): Literal[] {
    return this.cells.flatMap((cell) => literalsFor(cell, this.kept[cell.variable]));
  }

  private take(valueOf: (cell: Cell) => number): void {
    for (const cell of this.cells) this.evaluator.set(cell.variable, valueOf(cell));
    this.evaluator.settle();
    this.commit();
  }

  private commit(): void {
    const { evaluator } = this;
    this.weights.noteMove();
    evaluator.commit();
    this.objective = this.priced();
    this.cost = evaluator.broken === 0 ? this.objective : Infinity;
  }

  private priced(): number {
    const { values } = this.evaluator;
    let cost = 0;
    for (const { node, least, worth } of this.ranks) cost += worth * (values[node] - least);
    return cost;
  }

  /** By how much some changes of one variable alter the objective, in order, leaving out those that do not. */
  private sampledChanges(): number[] {
    const { evaluator, random } = this;
    const changes: number[] = [];
    for (let left = this.ranks.length > 0 ? SAMPLES : 0; left > 0; left--) {
      this.moves.change(random.index(this.kept.length));
      evaluator.settle();
      changes.push(Math.abs(this.priced() - this.objective));
      evaluator.rollback();
    }
    return changes.filter((change) => change > 0).sort((one, other) => one - other);
  }
}
