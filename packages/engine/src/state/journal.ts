import { isObject } from "./containers.ts";
import type { Layout, State } from "./layout.ts";
import type { Holder, Objects } from "./objects.ts";
import { Proxies } from "./proxies.ts";
import type { Assumptions } from "./assumptions.ts";
import { ARRAY, MAP, SET, type Parts } from "./kinds.ts";
import { listenTo } from "./listeners.ts";
import { PROBATION, type Group, type Scanners } from "./scanners.ts";
import { ChangeLog, LENGTH, type Watch } from "./watch.ts";
import { Watches } from "./watches.ts";

const SMALL_OUTSIDE = 1024;

/** The field of an object that came in a move. */
export const MOVE_FIELD = "the move";

/**
 * Saves and restores the objects in a state, in place. Each has a `Watch` with a copy of what it
 * holds. After `apply` the copies are scanned for differences, which go into a log; to restore is
 * to write that log back.
 */
export class Journal implements Holder {
  readonly log = new ChangeLog();
  readonly watches: Watches;
  readonly proxies: Proxies | undefined;
  readonly fields: readonly string[];
  /** For each field, an object that it has held and that needs no adopting. */
  readonly roots: unknown[];
  /** Whether a callback may have run since the last scan. */
  isDirty = false;
  /** The first objects that are scanned at each node, and so many of them gathered by scanner. */
  private readonly scanned: Watch[];
  private groups: Group[] = [];
  private grouped = 0;
  private scansInFull = false;
  private probation = PROBATION;
  /** The Sets and Maps that report their own changes, and those that have done more than grow since the last scan. */
  private readonly reporting = new Set<Watch>();
  private readonly edited: Watch[] = [];
  /** For each depth: the log's length and bytes, and how many objects had entered. */
  private readonly marks = [0, 0, 0];
  /** Up to here, the objects that the log's entries brought in are watched. */
  private adoptedEnd = 0;
  private readonly scanners: Scanners;
  private readonly objects: Objects;

  /** Where `state` is a first state, the objects that it holds are this search's own. */
  constructor(
    objects: Objects,
    { values: fields, scanners }: Layout,
    state: State | undefined,
    usesProxies: boolean,
  ) {
    const watches = (this.watches = new Watches(objects, this.log));
    this.objects = objects;
    this.fields = fields;
    this.scanners = scanners;
    this.roots = fields.map(() => undefined);
    objects.holders.add(this);
    objects.hasJournals = true;
    objects.activate(this);
    if (state) watches.adoptFirst(state, fields);
    const owner = {
      log: this.log,
      watches: watches.byObject,
      scanOne: (watch: Watch): void => this.scanOne(watch),
    };
    if (state && usesProxies)
      watches.proxies = Proxies.over(owner, state, fields, objects.assumptions);
    this.proxies = watches.proxies;
    this.scanned = this.proxies?.eager ?? watches.first;
    for (const watch of objects.assumptions.trustsReports ? this.scanned : []) {
      if (
        (watch.kind === SET || watch.kind === MAP) &&
        !watch.isBorrowed &&
        Object.isExtensible(watch.object)
      )
        this.listenTo(watch);
    }
    this.log.bytes = 0;
  }

  /** Notes all changes, as the state at this depth of the path. Without it, no field has a new object. */
  save(state: State | undefined, depth: number): void {
    const { marks, log } = this;
    this.commit(state);
    const at = depth * 3;
    while (marks.length < at) marks.push(0);
    marks[at] = log.length;
    marks[at + 1] = log.bytes;
    marks[at + 2] = this.watches.later.length;
  }

  /** Puts the objects back as they were saved at this depth, or else at the start. */
  restore(depth: number): void {
    const { marks, log } = this;
    const at = depth * 3 < marks.length ? depth * 3 : 0;
    if (this.isDirty) this.scan();
    if (log.length > marks[at]) log.rollBack(marks[at]);
    if (this.watches.later.length > marks[at + 2]) this.dropLater(marks[at + 2]);
    this.adoptedEnd = log.length;
    log.bytes = marks[at + 1];
  }

  /** Notes all changes, and watches the objects that they brought in. */
  commit(state: State | undefined): void {
    const { log, watches } = this;
    const { later } = watches;
    if (this.isDirty) this.scan();
    const start = later.length;
    if (this.adoptedEnd < log.length) log.visitNewObjects(this.adoptedEnd, watches.adoptNew);
    if (state) this.adoptRoots(state);
    if (later.length > start) this.watches.adoptBelow(later, start);
    this.adoptedEnd = log.length;
  }

  /** Before `apply`, for a problem that changes its moves. */
  adoptMove(move: object): void {
    const start = this.watches.later.length;
    if (!this.objects.outside.reach(move)) this.watches.adopt(move, MOVE_FIELD, this.watches.later);
    this.watches.adoptBelow(this.watches.later, start);
  }

  /** Makes the state as it is the one at depth 0, with nothing before it. */
  rebase(): void {
    const { marks, log } = this;
    log.length = this.adoptedEnd = 0;
    if (marks.length > 3) marks.length = 3;
    this.save(undefined, 0);
  }

  /** An estimate of the memory that has come in since the state at depth 0. */
  get bytesSinceBase(): number {
    return this.log.bytes - this.marks[1];
  }

  dropLater(length: number): void {
    this.watches.dropLater(length, this.probation > 0);
    this.roots.fill(undefined);
  }

  distrustKind(watch: Watch): void {
    this.watches.dropPlainness(watch);
    this.objects.assumptions.check();
  }

  scan(): void {
    const { scanned, log } = this;
    const { laterMutable } = this.watches;
    if (this.grouped < scanned.length) this.regroup();
    const { groups, edited } = this;
    for (let at = 0; at < groups.length; at++) {
      const { scanner, watches, probation } = groups[at];
      if (probation === Infinity) scanner.scanAll(watches, log, this.record);
      else if (probation > 0) this.scanOnProbation(groups[at]);
      else if (!scanner.scanGrowth(watches, log)) this.distrustGrowth().check();
    }
    while (edited.length > 0) this.scanOne(edited.pop()!);
    for (let at = 0; at < laterMutable.length; at++) this.scanOne(laterMutable[at]);
    this.proxies?.scanTouched();
    if (this.probation > 0) this.scanConstants();
    this.isDirty = false;
  }

  /** For a trial: the copies of the caller's objects that have changed on the way here, by original. */
  changedCopies(): [original: object, copy: object][] {
    this.scan();
    this.isDirty = true;
    return [...this.log.changed()].flatMap(({ object }) => {
      const original = this.watches.originals.get(object);
      return original ? [[original, object]] : [];
    });
  }

  /** For good, since an image would hide a change that a scan had passed over. */
  scanInFull(): void {
    if (this.scansInFull) return;
    this.scansInFull = true;
    this.regroup();
  }

  audit(): number {
    this.auditGrowth();
    for (const watch of this.reporting) {
      if (this.edited.includes(watch) || watch.kind.matches(watch.object, watch.parts)) continue;
      this.objects.assumptions.drop({ trustsReports: false });
    }
    return this.watches.audit();
  }

  noticeDisturbance(): void {
    this.watches.noticeDisturbance(this.objects.active === this);
  }

  suspend(): void {
    if (this.isDirty && (this.watches.laterMutable.length > 0 || this.objects.outside.areShared)) {
      this.scan();
      this.isDirty = true;
    }
    this.refillBorrowed("original");
  }

  resume(): void {
    this.refillBorrowed("parts");
  }

  private refillBorrowed(contents: "original" | "parts"): void {
    if (!this.log.hasBorrowed) return;
    this.log.refills++;
    for (const watches of [this.watches.first, this.watches.laterMutable]) {
      for (const watch of watches)
        if (watch.original) watch.kind.refill(watch.object, watch[contents]!);
    }
  }

  /** An audit misses a change that is changed back before it, so at first nothing waits for one. */
  private scanConstants(): void {
    this.probation--;
    // A frontier makes all of a state's moves between two of the driver's audits.
    if (this.scansInFull && this.objects.isWary) return this.objects.audit();
    this.watches.verifyConstants();
    if (this.objects.outside.size <= SMALL_OUTSIDE && !this.objects.isOnTrial)
      this.objects.auditOutside({ isQuick: true });
  }

  private regroup(): void {
    this.auditGrowth();
    this.groups = this.scanners.group(this.scanned.filter((watch) => !this.reporting.has(watch)));
    this.grouped = this.scanned.length;
    if (this.objects.assumptions.trustsGrowth && !this.scansInFull) return;
    for (const group of this.groups) group.probation = Infinity;
  }

  private scanOnProbation(group: Group): void {
    const { log } = this;
    const { length } = log;
    group.scanner.scanAll(group.watches, log, this.record);
    group.probation = log.hasOnlyGrowthFrom(length) ? group.probation - 1 : Infinity;
  }

  private auditGrowth(): void {
    const isEdited = ({ object, parts }: Watch): boolean =>
      !ARRAY.matches((object as Parts).slice(0, parts.length), parts);
    const trusted = this.groups.filter(({ probation }) => probation === 0);
    if (trusted.some(({ watches }) => this.log.hasMissedChange || watches.some(isEdited)))
      this.distrustGrowth();
  }

  private distrustGrowth(): Assumptions {
    this.objects.assumptions.drop({ trustsGrowth: false });
    return this.objects.assumptions;
  }

  private listenTo(watch: Watch): void {
    const { log, edited } = this;
    this.reporting.add(watch);
    this.scanners.of(watch);
    listenTo(watch.object, {
      adding(member, value) {
        if (edited.length > 0 && edited.includes(watch)) return;
        log.push(watch, LENGTH, watch.parts.length, member);
        watch.parts.push(member);
        if (watch.kind === MAP) log.weigh(watch.parts[watch.parts.push(value) - 1]);
      },
      editing: () => {
        if (!edited.includes(watch)) edited.push(watch);
        this.isDirty = true;
      },
    });
  }

  private adoptRoots(state: State): void {
    const { roots, fields } = this;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index];
      const value = state[field];
      if (value === roots[index] || !isObject(value)) continue;
      this.proxies?.noteRoot(field, value);
      const adopted = (roots[index] = this.watches.adopt(value, field, this.watches.later));
      if (adopted !== value) state[field] = adopted;
    }
  }

  private scanOne(watch: Watch): void {
    if (!this.scanners.of(watch).scan(watch, this.log)) this.record(watch);
  }

  private readonly record = (watch: Watch): void => {
    if (!this.log.record(watch)) this.distrustKind(watch);
  };
}
