import {
  type Control,
  type Cursor,
  type CustomStrategy,
  defineStrategy,
  type Limits,
} from "backtrail";
import { beyondCost } from "../core/compiled.ts";
import { fingerprintOf } from "../core/fingerprint.ts";
import { headStart } from "../core/head-start.ts";
import { Order } from "../core/order.ts";
import { techniques } from "../core/techniques.ts";
import { hintsOf, NO_HINTS } from "../model/hints.ts";
import type { Prepared } from "../prepared.ts";
import type { Bounded, Decision } from "../tree.ts";
import { Below } from "./below.ts";
import { inTurns, type Place, Ranking, RunnersUp } from "./best.ts";
import { clausesBelow, type Costs, isBelow, NO_BAR } from "./costs.ts";
import { Learner, type Outfit } from "./learner.ts";
import { list } from "./list.ts";
import { LocalTurns } from "./local-turns.ts";
import { solutionBehind, walkTo } from "./report.ts";
import { ALONE, type Role, roleOf } from "./roles.ts";
import { type Host, Search } from "./search.ts";
import { Sharing } from "./sharing.ts";

/** For more best solutions than this, a walk of the tree beats a clause against each. */
const MOST_RULED_OUT = 1000;

/** The names of the strategies that a model brings. */
export type Own = "learn" | "local";

export const learn = /* @__PURE__ */ learnWith();

/** Local search by itself. It proves only what propagation at the root does. */
export const local = /* @__PURE__ */ defineStrategy({
  name: "local",
  *search(cursor: Cursor<Bounded, Decision, unknown>, control: Control<Prepared>) {
    if (!control.data.tree.first) return "exhausted";
    return (yield* new Run(cursor, control).optimise(undefined, true)) ? "exhausted" : undefined;
  },
});

/** A session lends the learner that it keeps. It serves where there is no objective to rule solutions out. */
export function learnWith(
  kept?: (limits: Limits) => Learner,
): CustomStrategy<Bounded, Decision, Prepared, "learn"> {
  return defineStrategy({
    name: "learn",
    questions: ["best", "all", "count"],
    takesStart: true,
    takesThreads: true,
    *search(cursor: Cursor<Bounded, Decision, unknown>, control: Control<Prepared>) {
      if (!control.data.tree.first) return "exhausted";
      const run = new Run(cursor, control);
      const { compiled } = control.data;
      const isMany =
        (control.wanted ?? 1) > MOST_RULED_OUT && !beyondCost(compiled) && !compiled.projection;
      if (isMany || control.question === "all" || control.question === "count") yield* run.list();
      else yield* run.optimise(kept, false);
      return "exhausted";
    },
  });
}

/** One question to `learn`: all that passes between the engine and the searches. */
class Run {
  private readonly cursor: Cursor<Bounded, Decision, unknown>;
  private readonly control: Control<Prepared>;
  private readonly limits: Limits;
  private readonly learners: Learner[] = [];
  private readonly unreported: { solution: Int32Array; place: Place | undefined }[] = [];
  private local: LocalTurns | undefined;
  private caughtUp = NaN;
  private known = { toBeat: NaN, bar: NO_BAR };

  constructor(cursor: Cursor<Bounded, Decision, unknown>, control: Control<Prepared>) {
    this.cursor = cursor;
    this.control = control;
    this.limits = { check: () => control.spend(0) };
  }

  *list(): Generator<void, void, void> {
    const { cursor, control, learners } = this;
    let demanded = NO_BAR;
    const learnerOf = (): Learner => {
      const [learner, bar] = [learners[0] ?? this.learner(), this.bar()];
      if (bar !== demanded)
        for (const clause of clausesBelow(control.data.compiled.objectives, (demanded = bar)))
          learner.require(clause);
      return learner;
    };
    for (const nodes of list(cursor, control, learnerOf)) {
      if (nodes > 0) this.spend(nodes);
      yield;
    }
  }

  /** True if no better solution is left. */
  *optimise(
    kept: ((limits: Limits) => Learner) | undefined,
    isLocal: boolean,
  ): Generator<void, boolean, void> {
    const { cursor, control } = this;
    const { tree, assumed } = control.data;
    const { thread, wanted = 1, start, bestMoves } = control;
    const role = roleOf(thread);
    const shares = role !== ALONE && techniques.sharing;
    const fingerprint = shares ? fingerprintOf(control.data.compiled) : undefined;
    // Only one thread need keep to a strict order.
    const compiled = {
      ...control.data.compiled,
      ...(thread?.index && { isStrict: false }),
    };
    const { objectives } = compiled;
    const started = bestMoves && (yield* solutionBehind(bestMoves, cursor, tree));
    const isRanked = wanted > 1 || beyondCost(compiled) !== undefined;
    const ranking = isRanked
      ? new Ranking(compiled, wanted, started ? NO_BAR : this.bar())
      : undefined;
    const isLent = kept && objectives.length === 0;
    // In a portfolio, the plain dives have a thread of their own.
    const isEarly = role === ALONE ? headStart(() => control.used) : (): boolean => false;
    const learner = isLent ? kept(this.limits) : this.learner({ relaxes: role.relaxes, isEarly });
    const host = this.host(ranking, role);
    const search = new Search(compiled, learner, host, role);
    if (isLent) [search.assumed, this.learners[0]] = [assumed, learner];
    if (isLocal || (role.searchesLocally && !compiled.isStrict))
      search.local = this.local = new LocalTurns(search, control, isEarly);
    if (objectives.length > 0 && techniques.below)
      search.below = new Below(compiled, learner, (outfit) => this.learner(outfit));
    if (fingerprint !== undefined) search.sharing = new Sharing(thread!, learner, fingerprint);
    yield;
    if (started) {
      ranking?.offer(started);
      search.adopt(started);
    } else if (start) {
      const hints = (search.hints = hintsOf(compiled, start));
      // The moves also hold the variables that the answer leaves out, unless the model has changed.
      const same = start.moves && (yield* solutionBehind(start.moves, cursor, tree));
      if (!same && hints.length === 0) control.data.notices.add(NO_HINTS);
      if (same && hints.every(({ view, bound }) => same[view] >= bound)) {
        host.found(same);
        search.adopt(same);
        yield* this.report();
      }
    }
    const steps =
      wanted > 1
        ? inTurns(ranking!, search, () => new RunnersUp(compiled, this.learner(), host, ranking!))
        : isLocal
          ? search.runLocally()
          : search.run();
    for (const nodes of steps) {
      yield* this.report();
      if (thread) yield* this.catchUp(search);
      this.spend(nodes);
      yield;
    }
    yield* this.report();
    return !isLocal || search.isOver;
  }

  private learner(outfit?: Outfit): Learner {
    const { compiled, tree, assumed } = this.control.data;
    const order = compiled.projection ? new Order(compiled) : tree.order;
    const learner = new Learner(compiled, order, tree.first!, this.limits, outfit);
    for (const literal of assumed) learner.require([literal]);
    this.learners.push(learner);
    return learner;
  }

  private host(ranking: Ranking | undefined, role: Role): Host {
    const { control } = this;
    const { sign, unit } = control.data.compiled.objectives.at(0) ?? { sign: 1, unit: 1 };
    return {
      found: (solution) => {
        const place = ranking?.offer(solution);
        if (place || !ranking) this.unreported.push({ solution, place });
      },
      bar: () => ranking?.firstBar ?? this.bar(),
      // A solution that the searches have ruled out may still be on its way to the engine.
      bounded: (least) => {
        if (control.data.compiled.objectives[0].isUnranged) return;
        control.reportBound((sign * Math.min(least, ranking?.bar(0)[0] ?? least)) / unit);
      },
      random: control.random,
      shuffles: control.shuffles === true || role.shuffles,
    };
  }

  /** The least cost that the engine would not take. It is found by asking, so that no rounding comes between. */
  private bar(): Costs {
    const { control } = this;
    const { toBeat } = control;
    const objective = control.data.compiled.objectives.at(0);
    if (!objective || objective.sign * toBeat === Infinity) return NO_BAR;
    if (toBeat === this.known.toBeat) return this.known.bar;
    let [taken, refused] = [-(2 ** 52) - 1, 2 ** 52 + 1];
    while (refused - taken > 1) {
      const middle = Math.floor(taken / 2 + refused / 2);
      if (control.beats((objective.sign * middle) / objective.unit)) taken = middle;
      else refused = middle;
    }
    this.known = { toBeat, bar: [refused] };
    return this.known.bar;
  }

  private *report(): Generator<void, void, void> {
    const { cursor, control, unreported } = this;
    for (const { solution, place } of unreported.splice(0)) {
      yield* walkTo(solution, cursor, control.data.tree);
      control.report(place);
      while (cursor.depth > 0) cursor.pop();
    }
  }

  /** Goes on from another thread's solution, if that is the best. */
  private *catchUp(search: Search): Generator<void, void, void> {
    const { cursor, control } = this;
    if (control.toBeat === this.caughtUp) return;
    this.caughtUp = control.toBeat;
    const moves = isBelow(this.bar(), search.costs) && control.bestMoves;
    const solution = moves && (yield* solutionBehind(moves, cursor, control.data.tree));
    if (solution) search.offer(solution);
  }

  private spend(nodes: number): void {
    const learnt = this.learners.reduce((sum, { bytes }) => sum + bytes, 0);
    this.control.hold(learnt + (this.local?.bytes ?? 0));
    this.control.spend(nodes);
  }
}
