import type { Random } from "../../support/random.ts";
import { Failures } from "./failures.ts";
import type { Path } from "./path.ts";
import type { Plan } from "./plan.ts";
import type { Replay } from "./replay.ts";
import { OPERATIONS_A_NODE, type SlotCosts } from "./slot-costs.ts";
import { SlotLinks } from "./slot-links.ts";
import type { Thermostat } from "./thermostat.ts";
import type { Walker } from "./walker.ts";

/** A step gives one slot another value, or two slots each other's. Swaps keep the count of each value. */
export type Step = "change" | "swap";

/** The most steps that are taken, and that are tried, for each slot before a replay. */
const [MOST_TAKEN, MOST_TRIED] = [4, 32];
/** What trying a step counts for, besides its slots' neighbours. */
const STEP_WORK = 48 / OPERATIONS_A_NODE;

interface Parts {
  walker: Walker;
  path: Path;
  plan: Plan;
  slots: SlotCosts;
  thermostat: Thermostat;
  random: Random;
}

/**
 * Anneals on the forecast alone, for many steps that one replay then checks. It goes further while
 * those bear it out, and less far where the problem has rules or costs that the forecast lacks.
 */
export class Wanderer {
  /** The sum of the sizes of the latest steps. */
  distance = 0;
  private readonly lengths: Record<Step, number> = { change: 2, swap: 2 };
  private readonly failures = new Failures();
  private readonly links: SlotLinks;
  private readonly parts: Parts;
  private readonly replay: Replay;

  constructor(parts: Parts, replay: Replay) {
    this.parts = parts;
    this.replay = replay;
    this.links = new SlotLinks(parts.walker, parts.slots);
  }

  /** True if the plan now holds steps that the replay has borne out. */
  wander(step: Step): boolean {
    const { path, plan, thermostat, random } = this.parts;
    const { failures, lengths } = this;
    const { temperature } = thermostat;
    const rise = this.links.update(path.length) ? this.takeSteps(step) : undefined;
    if (rise !== undefined && failures.admits(plan, path.ids, rise, random)) {
      const isBorneOut = this.bearsOut(rise);
      failures.note(!isBorneOut);
      const length = lengths[step] * (isBorneOut ? 1.25 : 0.7);
      lengths[step] = Math.max(1, Math.min(length, MOST_TAKEN * path.length));
      if (isBorneOut) return true;
    }
    // Steps uphill that did not stand have cooled nothing.
    thermostat.temperature = Math.max(temperature, thermostat.temperature);
    return false;
  }

  /** Edits the plan, and gives the rise that is foretold, if it took any step. */
  private takeSteps(step: Step): number | undefined {
    const { walker, plan, thermostat, random } = this.parts;
    const { links } = this;
    plan.reset();
    plan.isPositional = true;
    const { ids } = plan;
    let [total, taken] = [0, 0];
    this.distance = 0;
    for (let tries = MOST_TRIED * ids.length; tries > 0 && taken < this.lengths[step]; tries--) {
      const at = random.index(ids.length);
      const partner = step === "swap" ? random.index(ids.length) : at;
      const id = step === "swap" ? ids[partner] : 1 + random.index(walker.ids.size - 1);
      walker.work += STEP_WORK;
      if (id === ids[at]) continue;
      let rise = links.rise(ids, at, id, partner);
      if (step === "swap" && rise < Infinity) rise += links.rise(ids, partner, ids[at], at);
      if (!Number.isFinite(rise)) continue;
      const isAccepted = thermostat.accepts(rise, random);
      thermostat.note(rise, isAccepted);
      if (!isAccepted) continue;
      plan.set(partner, ids[at]);
      plan.set(at, id);
      total += rise;
      this.distance += Math.abs(rise);
      taken++;
    }
    return taken > 0 ? total : undefined;
  }

  /** Delayed acceptance: only what the forecast missed is put to the rule of Metropolis again. */
  private bearsOut(rise: number): boolean {
    const { path, slots, thermostat, random } = this.parts;
    const { replay } = this;
    const most = path.total + rise + thermostat.threshold(random);
    replay.allow("none", Infinity, Infinity, Infinity);
    replay.forecast = slots;
    replay.student = slots.wantsLesson() ? slots : undefined;
    return replay.run() && replay.isGoal && replay.total <= most + 1e-9 * Math.abs(most);
  }
}
