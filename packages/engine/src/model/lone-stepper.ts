import type { State } from "../state/layout.ts";
import { release } from "../state/source.ts";
import type { AnySolution } from "./incumbent.ts";
import type { Model } from "./model.ts";
import { exposed } from "./next.ts";
import { checkFirstNodes } from "./slips.ts";
import { Stepper, stepsOf, type Walk } from "./stepper.ts";
import { judgeUndo } from "./undo.ts";

/** A stepper with no driver above it. It gives the caller's objects back after each call. */
export class LoneStepper extends Stepper {
  /** Whether there is nothing to check or to give back, so that the steps are all that a call needs. */
  isFlat = false;

  constructor(model: Model) {
    judgeUndo(model);
    checkFirstNodes(model);
    model.pausesOften = true;
    super(model);
  }

  /** The same functions for good: V8 stops inlining at a call whose target has changed. */
  walk(): Walk {
    return stepsOf(this, undefined).walk(this);
  }

  // These four make no closure, which would cost flat state an allocation at each call.

  override moves(): unknown[] {
    try {
      return super.moves();
    } finally {
      this.leave();
    }
  }

  override push(move: unknown): boolean {
    try {
      return super.push(move);
    } finally {
      this.leave();
    }
  }

  override pop(): void {
    try {
      super.pop();
    } finally {
      this.leave();
    }
  }

  override isGoal(): boolean {
    try {
      return super.isGoal();
    } finally {
      this.leave();
    }
  }

  override total(): number {
    return this.look(() => super.total());
  }

  override bound(): number {
    return this.look(() => super.bound());
  }

  override solution(): AnySolution {
    return this.look(() => super.solution());
  }

  override state(): unknown {
    return this.look(() => super.state());
  }

  /** For a look at the live state, which must change nothing. */
  look<Seen>(see: (state: State) => Seen): Seen {
    this.enter();
    this.looks++;
    try {
      return see(exposed(this.model, this.live.state));
    } finally {
      this.looks--;
      this.leave();
    }
  }

  private looks = 0;

  private leave(): void {
    const { given, checks } = this.model;
    this.isFlat = !given && !checks && !this.live.journal;
    if (given && this.looks === 0) release(this.model);
  }
}
