import { leastOf } from "../../core/compiled.ts";
import type { Literal } from "../../core/literal.ts";
import type { Setting, Structure, Temperatures } from "../structure.ts";
import { Dispatcher } from "./dispatch.ts";
import { JobSearch } from "./job-search.ts";
import { ListSearch } from "./list-search.ts";
import { modesOf } from "./modes.ts";
import { Moves } from "./moves.ts";
import { Plan } from "./plan.ts";
import { readShop } from "./reader.ts";
import type { Shop } from "./shop.ts";
import { Snapshot } from "./snapshot.ts";
import { TabuSearch } from "./tabu-search.ts";

/** Times with no more values than this may be the slots of a timetable. */
const MOST_SLOTS = 256;
/** A timetable's tasks take no more slots than this. */
const LONGEST_LESSON = 4;
const OPERATION_BYTES = 2500;

/** Tasks on machines and resources, where nothing is gained by waiting. */
export function* schedules(setting: Setting): Generator<number, Structure | undefined, void> {
  const shop = yield* readShop(setting);
  if (!shop || isAssignment(shop)) return undefined;
  const plan = new Plan(shop);
  const dispatcher = new Dispatcher(plan);
  yield* dispatcher.byUrgency("objective");
  if (plan.excess > 0) yield* dispatcher.byUrgency("deadlines");
  return new Schedule(plan, dispatcher, setting);
}

/** Whether the model is more about which values go together than about what goes first. */
function isAssignment({ operations, variables, choices, grain, longest }: Shop): boolean {
  const loose = choices.all.filter((choice) => choice.operations.length === 0);
  const isNarrow = [...variables.values()].every(
    ({ release, deadline }) => deadline - release < MOST_SLOTS * grain,
  );
  const prefersEarly =
    choices.watched.length === 0 &&
    (longest > LONGEST_LESSON * grain || operations.some(({ weight }) => weight > 0));
  return loose.length > variables.size || (isNarrow && !prefersEarly);
}

/** Tabu search where the shop is plain. Otherwise a round anneals the order of whole jobs, and then the list. */
class Schedule implements Structure {
  private readonly plan: Plan;
  private readonly setting: Setting;
  private readonly kept: Snapshot;
  private readonly annealing: ListSearch;
  private readonly jobSearch: JobSearch;
  private search: ListSearch | TabuSearch;
  /** The work before this round, and the first rank's least cost by then. */
  private begun = 0;
  private reached = NaN;
  /** What is left of this round's search on jobs. */
  private onJobs: Iterator<number> | undefined;

  constructor(plan: Plan, dispatcher: Dispatcher, setting: Setting) {
    const { random } = setting;
    const moves = new Moves(plan, random);
    const modes = modesOf(plan);
    this.plan = plan;
    this.setting = setting;
    this.kept = new Snapshot(plan);
    this.annealing = new ListSearch(plan, moves);
    this.jobSearch = new JobSearch(plan, dispatcher, random);
    this.search = modes ? new TabuSearch(plan, modes, moves, this.kept, random) : this.annealing;
  }

  get work(): number {
    return this.plan.work;
  }

  get bytes(): number {
    const { operations, choices } = this.plan.shop;
    return OPERATION_BYTES * operations.length + choices.evaluator.bytes;
  }

  get cost(): number {
    const { cost, excess } = this.plan;
    return excess > 0 ? Infinity : cost;
  }

  begin(better: Int32Array | undefined): Temperatures {
    const { plan, kept, search, setting } = this;
    const [objective] = setting.compiled.objectives;
    if (better && leastOf(objective, better) <= Math.min(this.cost, kept.cost)) kept.adopt(better);
    // Tabu search is blind to later ranks, which get their turn once it gains no more.
    const hasStalled = plan.shop.ranks.length > 1 && Math.floor(kept.cost) === this.reached;
    this.reached = Math.floor(kept.cost);
    if (search instanceof TabuSearch && (search.isAstray || hasStalled)) {
      this.search = this.annealing;
      if (kept.cost < Infinity) kept.restore();
    }
    const temperatures = this.search.begin();
    const work = this.work - this.begun;
    this.begun = this.work;
    // It would throw away an earlier plan that the search is to start from.
    this.onJobs =
      this.search === this.annealing && this.jobSearch.mayPay && setting.hints.length === 0
        ? this.jobSearch.run(work)
        : undefined;
    return temperatures;
  }

  step(slack: number): void {
    if (!this.onJobs) this.search.step(slack);
    else if (this.onJobs.next().done) this.onJobs = undefined;
  }

  keep(): void {
    this.kept.take();
  }

  proposal(): Literal[] {
    return this.kept.literals();
  }
}
