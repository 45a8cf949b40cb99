// Changes that no strategy can restore.
import { ProblemError } from "../contract/errors.ts";
import { isConstant } from "../state/frozen.ts";
import { release } from "../state/source.ts";
import { placeOf } from "../state/watch.ts";
import { show } from "../support/show.ts";
import { childrenOf, holds, putBack, reachable, type Contents } from "../values/contents.ts";
import { innerKind } from "../values/kinds.ts";
import { isObject, isPlain } from "../values/objects.ts";
import type { Model } from "./model.ts";
import { differ, probe, THREW } from "./probe.ts";

const TRIAL_NODES = 64;
/** Of `data`, so many objects are looked at, and none longer than this. */
const MOST_OBJECTS = 512;
const MOST_LENGTH = 4096;

/** What a closure or a class keeps out of sight shows when a restored state behaves unlike a replayed one. */
export function refuseHiddenState(model: Model): void {
  const { initial, layout, problem } = model;
  const mayHide = (value: unknown): boolean =>
    typeof value === "function" ||
    (isObject(value) &&
      !(isPlain(value) || Array.isArray(value) || ArrayBuffer.isView(value) || innerKind(value)));
  if (problem.undo || layout.isPure) return;
  const field = layout.values.find((name) => {
    const held = [...reachable([initial[name]], isConstant).values()];
    return mayHide(initial[name]) || held.some((contents) => childrenOf(contents).some(mayHide));
  });
  if (field === undefined) return;
  const [restored, ...replayed] = (["engine", "replay", "replay"] as const).map((restores) =>
    probe(model, { nodes: TRIAL_NODES, restores }),
  );
  const hasThrown = [restored, ...replayed].some(({ trace }) => trace.at(-1) === THREW);
  if (hasThrown || !differ(restored, replayed[0]) || differ(replayed[0], replayed[1])) return;
  throw new ProblemError(
    `${placeOf(field)} holds a function or an instance that keeps something out of sight, which ` +
      'cannot be restored; keep that in a property, or give the problem an "undo"',
  );
}

function sampleOf(data: unknown): Map<object, Contents> {
  let room = MOST_OBJECTS;
  const isLong = ({ length, size, byteLength }: Record<string, number>): boolean =>
    (length ?? size ?? byteLength) > MOST_LENGTH;
  return reachable(
    [data],
    (object) => room-- <= 0 || isLong(object as never) || isConstant(object),
  );
}

function write(all: Map<object, Contents>): void {
  for (const [object, contents] of all) if (!holds(object, contents)) putBack(object, contents);
}

/** Looks for an `apply` that changes `data` where neither the state nor the move leads. */
export class DataWatch {
  private calls = 0;
  private isHarmless = false;
  private readonly model: Model;
  /** As the caller gave it. */
  private readonly first: Map<object, Contents>;

  constructor(model: Model) {
    this.model = model;
    this.first = sampleOf(model.data);
  }

  /** Call before a move, and what it gives after. That shows an object whose change alters the search. */
  before(state: object, move: unknown): (() => string | undefined) | undefined {
    const { calls } = this;
    if (
      this.isHarmless ||
      this.first.size === 0 ||
      (++this.calls > 8 && (calls & (calls - 1)) !== 0)
    )
      return undefined;
    const sample = sampleOf(this.model.data);
    const led = reachable([state, move], isConstant);
    return () => {
      const changed = [...sample].filter((entry) => !led.has(entry[0]) && !holds(...entry));
      // A journal that knows `data` restores what a move brings in, too.
      const isRestored = changed.length > 0 && this.model.given && !this.model.isBoxed;
      const held = isRestored ? reachable([state, move], isConstant) : led;
      const leak = changed.find(([object]) => !held.has(object));
      const text = leak && show(leak[0]);
      return leak && this.matters() ? text : undefined;
    };
  }

  /** For a run that ends in an error. */
  putBack(): void {
    write(this.first);
  }

  /** Whether a second search differs for what the first has left. If so, the input is put back. */
  private matters(): boolean {
    const { model, first } = this;
    const outer = model.active;
    release(model);
    const now = reachable([...first.keys()], (object) => !first.has(object));
    write(first);
    const [one, other] = [1, 2].map(() => probe(model, { nodes: TRIAL_NODES, restores: "alone" }));
    const doesMatter = differ(one, other);
    write(doesMatter ? first : now);
    if (!doesMatter) outer?.enter();
    this.isHarmless = true;
    return doesMatter;
  }
}
