import { leastOf } from "../../core/compiled.ts";
import type { Literal } from "../../core/literal.ts";
import type { Setting, Structure, Temperatures } from "../structure.ts";
import { dispatch } from "./dispatch.ts";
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
const OPERATION_BYTES = 2500;

/** Tasks on machines and resources, where nothing is gained by waiting. */
export function* schedules(setting: Setting): Generator<number, Structure | undefined, void> {
  const shop = yield* readShop(setting);
  if (!shop || isAssignment(shop)) return undefined;
  const plan = new Plan(shop);
  yield* dispatch(plan, "objective");
  if (plan.excess > 0) yield* dispatch(plan, "deadlines");
  return new Schedule(plan, setting);
}

/** Whether the model is more about which values go together than about what goes first. */
function isAssignment({ operations, variables, choices, grain }: Shop): boolean {
  const loose = choices.all.filter((choice) => choice.operations.length === 0);
  const isNarrow = [...variables.values()].every(
    ({ release, deadline }) => deadline - release < MOST_SLOTS * grain,
  );
  const prefersEarly = choices.watched.length === 0 && operations.some(({ weight }) => weight > 0);
  return loose.length > variables.size || (isNarrow && !prefersEarly);
}

/** Tabu search where the shop is plain, and otherwise annealing on the list. */
class Schedule implements Structure {
  private readonly plan: Plan;
  private readonly setting: Setting;
  private readonly kept: Snapshot;
  private readonly annealing: ListSearch;
  private search: ListSearch | TabuSearch;

  constructor(plan: Plan, setting: Setting) {
    const { random } = setting;
    const moves = new Moves(plan, random);
    const modes = modesOf(plan);
    this.plan = plan;
    this.setting = setting;
    this.kept = new Snapshot(plan);
    this.annealing = new ListSearch(plan, moves);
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
    const { kept, search, setting } = this;
    const [objective] = setting.compiled.objectives;
    if (better && leastOf(objective, better) <= Math.min(this.cost, kept.cost)) kept.adopt(better);
    if (search instanceof TabuSearch && search.isAstray) this.search = this.annealing;
    return this.search.begin();
  }

  step(slack: number): void {
    this.search.step(slack);
  }

  keep(): void {
    this.kept.take();
  }

  proposal(): Literal[] {
    return this.kept.literals();
  }
}
