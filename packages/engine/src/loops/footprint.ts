import type { Meter } from "../support/meter.ts";
import type { DepthFirstPass } from "./depth-first-pass.ts";
import { SLOTS } from "./stack.ts";

const SLOT_BYTES = 8;
const BOX_BYTES = 96;
const GENERATOR_BYTES = 768;

/** An estimate of the heap that a pass's path keeps alive, from samples taken at its deep end. */
export class Footprint {
  /** For each move on the stack. */
  moveBytes = BOX_BYTES;
  /** How many nodes may go by before the next look. It starts low, since a node's size is unknown. */
  nodes = 4;
  /** For each frame's strings and bigints. */
  private scalarBytes = 0;
  private readonly pass: DepthFirstPass;
  private readonly meter: Meter;

  constructor(pass: DepthFirstPass, meter: Meter) {
    this.pass = pass;
    this.meter = meter;
  }

  sampleMove(move: unknown): void {
    this.moveBytes = Math.max(this.moveBytes, this.pass.live.bytesOf(move));
  }

  /** Halts the pass if it has outgrown the limit. The loop must have kept `depth` up. */
  check(): void {
    const { meter } = this;
    const { stack, live, frame, depth } = this.pass;
    const { boxes, fixed, words } = stack;
    const hasBoxes = boxes.length > 0;
    if (hasBoxes && depth > 0) this.sample();
    const moveBytes = hasBoxes ? this.moveBytes : 0;
    const stateBytes = this.scalarBytes + (fixed.lazy ? GENERATOR_BYTES : 0);
    const moves = frame - depth * fixed.frameSize;
    const bytes =
      boxes.length * SLOT_BYTES + moves * moveBytes + depth * stateBytes + live.heapBytes;
    meter.check(bytes);
    const lastMoves = depth > 0 ? frame - words[frame] - fixed.frameSize : 0;
    const nodeBytes =
      1 +
      stateBytes +
      live.heapBytes / (depth || 1) +
      live.block.byteLength +
      lastMoves * moveBytes;
    const room = meter.limit - meter.used - bytes;
    this.nodes = Math.min(this.nodes * 4, 2 ** 16, 1 + Math.floor(room / nodeBytes));
  }

  private sample(): void {
    const { stack, live, frame } = this.pass;
    this.sampleMove(stack.get(frame - 1));
    if (!live.saves) return;
    let bytes = 0;
    for (let index = 0; index < live.layout.values.length; index++) {
      const value = stack.get(frame + SLOTS.HEADER + index);
      if (typeof value !== "string" && typeof value !== "bigint") continue;
      const inherited = stack.get(stack.words[frame] + SLOTS.HEADER + index);
      if (value !== inherited) bytes += BOX_BYTES + live.bytesOf(value);
    }
    this.scalarBytes = Math.max(this.scalarBytes, bytes);
  }
}
