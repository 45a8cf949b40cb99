import type { Trace } from "./contract.ts";
import { difference, digest } from "../values/digest.ts";
import { describeCrash, Violation } from "./findings.ts";
import { Snapshot } from "./snapshot.ts";

/** How much of `data` may be compared at first, and how much more for each call. */
const FIRST_CREDIT = 2_000_000;
const CREDIT_A_CALL = 50;

/** Where a call is made. It is worked out only for a fault. */
export type Where = () => Trace[];

/** Calls a problem's callbacks, and throws a `Violation` for what they must not do. */
export class Witness {
  /** A number for each object of `data`. */
  private readonly identities: Map<object, number>;
  private readonly data: Snapshot;
  private credit = FIRST_CREDIT;
  private skipped = false;

  constructor(data: unknown) {
    this.data = new Snapshot(data);
    this.identities = new Map(
      [...this.data.contents.keys()].map((object, index) => [object, index]),
    );
  }

  readonly isData = (object: object): boolean => this.identities.has(object);
  readonly identify = (object: object): number | undefined => this.identities.get(object);

  /** Runs a callback, which must not throw. */
  static call<Result>(name: string, where: Where, callback: () => Result): Result {
    try {
      return callback();
    } catch (error) {
      if (error instanceof Violation) throw error;
      throw new Violation("callbacks", `${name} threw: ${describeCrash(error)}`, where());
    }
  }

  static expectSame(name: string, where: Where, first: unknown, second: unknown): void {
    if (Object.is(first, second) || digest(first) === digest(second)) return;
    const change = difference("its result", second, first);
    throw new Violation("deterministic", `when ${name} is called again, ${change}`, where());
  }

  /** Runs twice a callback that only reads the state. */
  read<Result>(name: string, state: Snapshot, where: Where, callback: () => Result): Result {
    const [first, second] = [1, 2].map(() => {
      const result = Witness.call(name, where, callback);
      const change = state.describeChange("state");
      if (change !== undefined) {
        state.restore();
        throw new Violation("read-only", `${name} changed ${change}`, where());
      }
      this.watchData(name, where);
      return result;
    });
    Witness.expectSame(name, where, first, second);
    return first;
  }

  /** Large data is compared only now and then, and once more at the end with `always`. */
  watchData(name: string, where: Where, always = false): void {
    this.credit += CREDIT_A_CALL;
    if (this.credit < this.data.size && !always) {
      this.skipped = true;
      return;
    }
    this.credit -= this.data.size;
    const change = this.data.describeChange("data");
    const who = this.skipped ? `${name}, or a callback before it,` : name;
    this.skipped = false;
    if (change === undefined) return;
    this.data.restore();
    throw new Violation("data", `${who} changed ${change}`, where());
  }
}
