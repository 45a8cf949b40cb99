import { ProblemError } from "../contract/errors.ts";
import { show, showCall } from "../support/show.ts";
import type { Core, Tracer } from "./cores.ts";

interface Alternative {
  name: unknown;
  value: unknown;
  calls: unknown[][];
}

/** Gives the body another value for an alternative than its own. */
type Override = (index: number, value: unknown) => unknown;

/** Runs a body once more, and notes its alternatives. */
function replay(
  core: Core,
  args: unknown[],
  override: Override = (_, value) => value,
): { value: unknown; alternatives: Alternative[]; isForced: boolean } {
  const { bound, self } = core;
  const { body, width } = bound;
  const divert = (to: Tracer | undefined): void => {
    bound.tracer = to;
    bound.width = to === undefined ? width : 0;
  };
  const alternatives: Alternative[] = [];
  let open: Alternative | undefined;
  /** The call outside any choice, of which a body without choices may make one. */
  let forced: Alternative | undefined;
  const tracer: Tracer = {
    enter(name) {
      if (open !== undefined) throw fault(args, "has a choice inside a choice");
      open = { name, value: undefined, calls: [] };
    },
    leave(value) {
      alternatives.push({ ...(open as Alternative), value });
      open = undefined;
      return override(alternatives.length - 1, value);
    },
    call(inner) {
      if (open === undefined && forced !== undefined) throw outside(args, forced);
      open?.calls.push(inner);
      divert(undefined);
      try {
        if (open !== undefined) return self(...inner);
        forced = { name: undefined, value: self(...inner), calls: [inner] };
        return override(0, forced.value);
      } finally {
        divert(tracer);
      }
    },
  };
  divert(tracer);
  try {
    const value = body(self, ...args);
    if (forced === undefined) return { value, alternatives, isForced: false };
    if (alternatives.length > 0) throw outside(args, forced);
    return { value, alternatives: [forced], isForced: true };
  } finally {
    divert(undefined);
  }
}

function fault(args: unknown[], what: string): ProblemError {
  return new ProblemError(`traceback: the body of ${showCall(args)} ${what}`);
}

function outside(args: unknown[], { calls }: Alternative): ProblemError {
  return fault(
    args,
    `calls ${showCall(calls[0])} outside a choice; write each alternative as self.choice(name, () => …)`,
  );
}

/** One value far below and one far above, where there are such. */
function extremes(value: unknown): (number | bigint)[] {
  if (typeof value === "bigint") return [-1n, 1n].map((sign) => sign * (value * value + 2n ** 32n));
  if (typeof value !== "number" || !Number.isFinite(value)) return [];
  return [-1, 1].map((sign) => value + sign * Math.max(Math.abs(value), 1) * 2 ** 20);
}

/**
 * The first alternative whose value the body returned. In `1 + Math.min(a, b)` a loser can have that
 * value by chance, so the body is also tried with other values, to see that it adds nothing.
 */
export function findWinner(core: Core, args: unknown[]): Alternative | undefined {
  const { value, alternatives, isForced } = replay(core, args);
  if (alternatives.length === 0) return undefined;
  const index = alternatives.findIndex(
    (each) => each.value === value || Object.is(each.value, value),
  );
  const probes = extremes(value);
  const isFaithful = (probe: number | bigint): boolean => {
    const result = replay(core, args, (at, own) => (at === index ? probe : own)).value;
    const [moved, pushed] = [result, probe].map((end) => Math.abs(Number(end) - Number(value)));
    return result === probe || !(moved > pushed / 2);
  };
  if (isForced && !(index === 0 && probes.every(isFaithful))) throw outside(args, alternatives[0]);
  // As in Math.max(0, a, b), a value that is no alternative can win.
  const isDefault = (probe: unknown): boolean => replay(core, args, () => probe).value === value;
  if (index >= 0 ? probes.every(isFaithful) : probes.some(isDefault)) return alternatives[index];
  throw fault(
    args,
    `returns ${show(value)}, which it did not take unchanged from a choice; do all arithmetic inside each self.choice`,
  );
}
