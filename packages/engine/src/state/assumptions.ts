/** Unwinds a search that went by an assumption that has proved false. The driver begins it again. */
export class Restart {}

/**
 * What a run takes on trust about the state's objects, to be fast. Each holds until an audit sees
 * otherwise, and no result leaves before one. Then it is dropped for good, and the search restarts.
 */
export class Assumptions {
  /** The fields in which objects that came after `initial` change. Elsewhere they are not scanned. */
  readonly mutableFields: Set<string>;
  /** The fields whose arrays have named properties, such as `list[-1]`. */
  readonly namedFields: Set<string>;
  /** The fields whose objects have properties that only reflection sees, such as symbols. */
  readonly reflectedFields: Set<string>;
  /** The places whose objects `answer`, or the caller, writes to. Others that are unchanged need no copy. */
  readonly disturbedPlaces: Set<string>;
  /** Whether `apply` changes objects that come in its move, and outlive it. */
  watchesMoves: boolean;
  /** Whether large containers, Sets and Maps may be left to report their own changes. */
  trustsReports: boolean;
  /** Whether an array that has long only grown may be taken to go on so. */
  trustsGrowth: boolean;
  /** Whether frozen objects are copied as they enter the state, since `apply` writes to one. */
  thaws = false;
  /** Whether `undo` alone is enough. */
  trustsUndo = true;
  /** Set from the moment that one is dropped until the restart, so that no `catch` can hide it. */
  areBroken = false;

  /** What one run has found of a problem's ways, a later run need not find again. */
  constructor(earlier?: Assumptions) {
    this.mutableFields = earlier?.mutableFields ?? new Set();
    this.namedFields = earlier?.namedFields ?? new Set();
    this.reflectedFields = earlier?.reflectedFields ?? new Set();
    this.disturbedPlaces = earlier?.disturbedPlaces ?? new Set();
    this.watchesMoves = earlier?.watchesMoves ?? false;
    this.trustsReports = earlier?.trustsReports ?? true;
    this.trustsGrowth = earlier?.trustsGrowth ?? true;
  }

  /** For a place from which the search must not go on. */
  check(): void {
    if (this.areBroken) throw new Restart();
  }

  drop(change: { [Name in keyof this]?: this[Name] & boolean }): void {
    Object.assign(this, change);
    this.areBroken = true;
  }

  dropFor(
    name: string,
    names: "mutableFields" | "namedFields" | "reflectedFields" | "disturbedPlaces",
  ): void {
    this[names].add(name);
    this.areBroken = true;
  }
}
