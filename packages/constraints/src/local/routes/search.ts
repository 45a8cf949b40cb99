import type { Random } from "backtrail";
import { leastOf } from "../../core/compiled.ts";
import { rulesInForce } from "../../core/formula.ts";
import type { Literal } from "../../core/literal.ts";
import type { Setting, Structure, Temperatures } from "../structure.ts";
import { FleetReduction } from "./fleet.ts";
import { leavesOf } from "./leaves.ts";
import { byNearness, nearestTo } from "./neighbours.ts";
import { Parts } from "./parts.ts";
import { Plan } from "./plan.ts";
import { type Reading, readRounds, roundsAmong } from "./read.ts";
import { Recreation } from "./recreate.ts";
import { ruin } from "./ruin.ts";
import { SideRules } from "./side.ts";
import { literalsOf, roundsIn } from "./solutions.ts";

/** So many of a stop's neighbours count as near. */
const NEAR = 10;
/** The temperatures, in units of what a poor choice among near stops costs. */
const HOT = 1.5;
const COLD = 0.1;
/** Where that is less than this part of the usual loss in so many moves, the loss is the unit. */
const NEGLIGIBLE = 0.02;
const SAMPLES = 60;
/** A move tries to place no more than so many of the stops that are missing, or removes of partners. */
const MOST_ADDED = 20;
/** A step of the plan's, in those of local search, and what a move takes besides. */
const STEP_WORK = 2;
const MOVE_STEPS = 100;

/** The kind for a model with `m.routes` or `m.circuit`. */
export function* rounds(setting: Setting): Generator<number, Structure | undefined, void> {
  const searches: RuinAndRecreate[] = [];
  for (const index of roundsAmong(rulesInForce(setting.compiled.required, setting.root)).keys()) {
    const reading = yield* readRounds(setting, index);
    if (!reading) continue;
    searches.push(new RuinAndRecreate(setting, reading));
    yield* searches.at(-1)!.construct();
  }
  return searches.length > 1 ? new Parts(searches) : searches.at(0);
}

/** A move takes some stops that lie close together out of their rounds, and puts them back. */
class RuinAndRecreate implements Structure {
  private readonly setting: Setting;
  private readonly reading: Reading;
  private readonly random: Random;
  private readonly plan: Plan;
  private readonly side: SideRules;
  private readonly recreation: Recreation;
  private readonly fleet: FleetReduction;
  private readonly neighbours: number[][] = [];
  /** By stop: after how many moves it has been missing. Those that are hard to place so come to count most. */
  private readonly absences: Float64Array;
  private kept: { cost: number; rounds: number[][] } | undefined;

  constructor(setting: Setting, reading: Reading) {
    this.setting = setting;
    this.reading = reading;
    this.random = setting.random;
    this.plan = new Plan(reading.problem);
    this.side = new SideRules(this.plan, setting);
    this.recreation = new Recreation(
      this.plan,
      this.side,
      this.neighbours,
      2 * reading.span,
      this.random,
    );
    this.fleet = new FleetReduction(this.plan);
    this.absences = new Float64Array(this.plan.places).fill(1);
  }

  get work(): number {
    return STEP_WORK * this.plan.work + this.side.work;
  }

  get bytes(): number {
    const { costs, quantities } = this.plan.problem;
    return this.side.bytes + costs.byteLength * (this.reading.stated ? 1 : 1 + quantities.length);
  }

  get cost(): number {
    return this.breach() > 0 ? Infinity : this.total();
  }

  /** Makes the first plan. Yields its work. */
  *construct(): Generator<number, void, void> {
    const { plan, recreation, reading } = this;
    const { stops } = plan.problem;
    const { compiled, root, hints } = this.setting;
    yield* this.side.read(reading.rest, leavesOf(plan, reading.stated));
    for (const stop of stops) {
      this.neighbours[stop] = nearestTo(stop, plan.problem);
      yield stops.length;
    }
    const hinted = root.slice();
    for (const { view, bound } of hints) hinted[view] = Math.max(hinted[view], bound);
    if (hints.length > 0) plan.replace(roundsIn(hinted, plan.problem, compiled.network));
    const out = byNearness(stops, this.neighbours).filter((stop) => !plan.has(stop));
    for (const stop of out) this.side.setWaiting(stop, true);
    for (const stop of out) {
      const { work } = this;
      recreation.place(stop, false);
      yield this.work - work;
    }
    plan.commit();
  }

  begin(better: Int32Array | undefined): Temperatures {
    const { plan } = this;
    const { objectives, network } = this.setting.compiled;
    const least = Math.min(this.cost, this.kept?.cost ?? Infinity);
    if (better && leastOf(objectives[0], better) < Math.floor(least))
      plan.replace(roundsIn(better, plan.problem, network));
    const [spread, loss] = [this.legSpread(), this.usualLoss()];
    const unit = spread > NEGLIGIBLE * loss ? spread : loss / 2;
    return { hot: HOT * unit, cold: COLD * unit };
  }

  step(slack: number): void {
    const { plan } = this;
    this.fleet.advance(this.cost);
    const [limit, breach] = [this.total() + slack, this.breach()];
    this.move(breach > 0 ? Infinity : limit);
    const gain = breach - this.breach();
    if (gain > 0 || (gain === 0 && this.total() <= limit)) plan.commit();
    else plan.undo();
    for (const stop of plan.missing) this.absences[stop]++;
    plan.work += MOVE_STEPS + plan.missing.size;
  }

  keep(): void {
    this.kept = { cost: this.cost, rounds: this.plan.rounds() };
    this.plan.work += this.plan.places;
  }

  proposal(): Literal[] {
    return literalsOf(this.kept!.rounds, this.plan.problem);
  }

  private legSpread(): number {
    const { plan } = this;
    const spreads = plan.problem.stops.map((stop) => {
      const near = this.neighbours[stop].slice(1, NEAR + 1);
      const costs = near.map((other) => plan.costOf(stop, other)).filter(Number.isFinite);
      return Math.max(...costs) - Math.min(...costs);
    });
    return medianOfPositive(spreads);
  }

  private usualLoss(): number {
    const before = this.total();
    const losses = Array.from({ length: SAMPLES }, () => {
      this.move(Infinity);
      const loss = this.total() - before;
      this.plan.undo();
      return loss;
    });
    return medianOfPositive(losses);
  }

  private total(): number {
    return this.plan.cost + this.side.cost;
  }

  private breach(): number {
    const { missing, breaches } = this.plan;
    let total = breaches + this.side.breach;
    for (const stop of missing) total += this.absences[stop];
    return total;
  }

  private move(limit: number): void {
    const { plan, random } = this;
    const { stops } = plan.problem;
    const missing = [...plan.missing];
    random.shuffle(missing);
    const isAimed = missing.length > 0 && random.index(2) === 0;
    const seed = isAimed ? missing[0] : stops[random.index(stops.length)];
    const out = new Set(missing.slice(0, MOST_ADDED));
    ruin(plan, this.neighbours[seed], random, out);
    if (this.side.matter) {
      const partners = [...out].flatMap((stop) => this.side.partners[stop] ?? []);
      random.shuffle(partners);
      for (const stop of partners.slice(0, MOST_ADDED)) if (plan.release(stop)) out.add(stop);
    }
    this.recreation.putBack([...out], limit);
  }
}

function medianOfPositive(numbers: readonly number[]): number {
  const sorted = numbers.filter((number) => number > 0).sort((one, other) => one - other);
  return sorted[sorted.length >> 1] ?? 0;
}
