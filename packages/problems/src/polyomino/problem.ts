import { defineProblem } from "backtrail";
import { nameTiles, type PolyominoAnswer } from "./pieces.ts";
import { POSE_BITS, type Tables, tablesOf } from "./tables.ts";

export interface State {
  /** A bit for each spot that is covered or is no cell, with a margin of such bits at the end. */
  filled: Int32Array;
  /** The first empty spot. It is past the last when the board is full. */
  spot: number;
  /** For each kind of piece, how many must still be used. */
  left: Uint16Array;
  /** A bit for each pose of a piece that is left. */
  inHand: Int32Array;
  slack: number;
  /** Once the anchor lies, a bit for each symmetry that the last move may pick. See symmetry.ts. */
  family: number;
}

export const POSE_MASK = (1 << POSE_BITS) - 1;
const PICKED = -1;

const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);

function firstEmpty(filled: Int32Array, from: number): number {
  let word = from >> 5;
  while (word < filled.length && filled[word] === -1) word++;
  return word < filled.length ? (word << 5) | lowest(~filled[word]) : word << 5;
}

/** The poses of one word of the set that can cover the first empty spot. */
function posesThatFit({ filled, spot, inHand }: State, word: number, tables: Tables): number {
  const { words, windows, fitting } = tables;
  let poses = inHand[word] & tables.tried[spot * words + word];
  for (let window = 0; window < windows.length; window++) {
    const at = spot + windows[window];
    // Shifts count modulo 32, so a shift by 32 - at takes two.
    const near = (filled[at >> 5] >>> at) | ((filled[(at >> 5) + 1] << 1) << ~at);
    poses &= fitting[((window << 8) | (near & 255)) * words + word];
  }
  return poses;
}

function lay({ filled, spot }: State, pose: number, { bodies, span }: Tables): void {
  for (let word = 0; word < span; word++) {
    const body = bodies[pose * span + word];
    filled[(spot >> 5) + word] |= body << spot;
    filled[(spot >> 5) + word + 1] |= (body >>> 1) >>> ~spot;
  }
}

/** `false` if a piece that need not be used would take the room of one that must. */
function take(state: State, kind: number, { kinds, posesOfKind, words }: Tables): boolean {
  if (state.left[kind] === 0) return (state.slack -= kinds[kind].area) >= 0;
  if (--state.left[kind] > 0 || kinds[kind].spare !== undefined) return true;
  for (let word = 0; word < words; word++) state.inHand[word] &= ~posesOfKind[kind * words + word];
  return true;
}

/** A move lays a pose on the first empty spot; the last move, `~symmetry`, turns the full board. */
export const problem = defineProblem({
  prepare: tablesOf,
  initial({ cells, kinds, poses, span, words, slack, anchor }): State {
    const filled = new Int32Array((cells.length >> 5) + span + 3).fill(-1);
    cells.forEach((cell, spot) => cell && (filled[spot >> 5] ^= 1 << spot));
    const inHand = new Int32Array(words);
    poses.forEach((_, pose) => (inHand[pose >> 5] |= 1 << pose));
    const left = Uint16Array.from(kinds, ({ copies }) => copies.length);
    return { filled, spot: firstEmpty(filled, 0), left, inHand, slack, family: anchor < 0 ? 1 : 0 };
  },
  moves(state, offer, tables) {
    if (!tables.possible) return;
    if (state.spot >= tables.cells.length) {
      for (let bits = state.family; bits !== 0; bits &= bits - 1) offer(~lowest(bits));
      return;
    }
    for (let word = 0; word < tables.words; word++) {
      for (let poses = posesThatFit(state, word, tables); poses !== 0; poses &= poses - 1) {
        offer((state.spot << POSE_BITS) | (word << 5) | lowest(poses));
      }
    }
  },
  apply(state, move, tables): void | false {
    if (move < 0) {
      state.family = PICKED;
      return;
    }
    const kind = tables.kindOfPose[move & POSE_MASK];
    if (!take(state, kind, tables)) return false;
    lay(state, move & POSE_MASK, tables);
    state.spot = firstEmpty(state.filled, state.spot);
    if (kind === tables.anchor) state.family = tables.families.get(move)!;
    if (state.family === 0 && state.spot > tables.deadline) return false;
  },
  isGoal: (state) => state.family === PICKED,
  answer: (_, moves, tables) => tilesOf(moves, tables),
  key: ["filled", "left", "family"],
});

/** The tiles that the moves lay, as they lie before any turn of the board or after it. */
export function tilesOf(moves: number[], tables: Tables): PolyominoAnswer {
  const { poses, images, kinds, pieces } = tables;
  const last = moves.at(-1) ?? 0;
  const image = images[last < 0 ? ~last : 0];
  const tiles = moves
    .filter((move) => move >= 0)
    .map((move) => {
      const { kind, offsets } = poses[move & POSE_MASK];
      return { kind, cells: offsets.map((offset) => image[(move >> POSE_BITS) + offset]) };
    });
  return nameTiles(tiles, kinds, pieces);
}
