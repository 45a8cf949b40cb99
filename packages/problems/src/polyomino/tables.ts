import { type Frame, frameOf, type Pose } from "./frame.ts";
import { obstacleOf, requiredArea } from "./obstacle.ts";
import { type Kind, kindsOf, type Piece, piecesOf, type PolyominoInput } from "./pieces.ts";
import { type Cell, cellsOf } from "./shape.ts";
import { symmetryOf } from "./symmetry.ts";

/** Sets of poses have `words` words, and an array of such sets holds them one after another. */
export interface Tables {
  pieces: Piece[];
  kinds: Kind[];
  cells: Frame["cells"];
  poses: Pose[];
  images: Cell[][];
  possible: boolean;
  /** The area left for pieces that need not be used. */
  slack: number;
  words: number;
  /** Offsets of runs of 8 spots that together hold every spot of every pose. */
  windows: Int32Array;
  /** For each window and each way to fill its spots, the poses that still fit. */
  fitting: Int32Array;
  /** For each spot, the poses that are tried there. */
  tried: Int32Array;
  posesOfKind: Int32Array;
  kindOfPose: Int32Array;
  /** For each pose, `span` words of its spots. */
  bodies: Int32Array;
  span: number;
  anchor: number;
  /** The last spot at which the anchor is tried. */
  deadline: number;
  /** From the anchor's move to its family. */
  families: Map<number, number>;
}

export const POSE_BITS = 11;

function windowsOf(poses: Pose[]): number[] {
  const offsets = [...new Set(poses.flatMap((pose) => pose.offsets))];
  const windows: number[] = [];
  // The first spot is known to be empty.
  let covered = 0;
  for (const offset of offsets.sort((one, other) => one - other)) {
    if (offset <= covered) continue;
    windows.push(offset);
    covered = offset + 7;
  }
  return windows;
}

function fittingOf(poses: Pose[], windows: number[], words: number): Int32Array {
  const fitting = new Int32Array(windows.length * 256 * words).fill(-1);
  windows.forEach((first, window) => {
    poses.forEach(({ offsets }, pose) => {
      const inside = offsets.filter((offset) => offset >= first && offset < first + 8);
      const needed = inside.reduce((bits, offset) => bits | (1 << (offset - first)), 0);
      for (let filled = 1; needed !== 0 && filled < 256; filled++) {
        if (filled & needed) fitting[(window * 256 + filled) * words + (pose >> 5)] &= ~(1 << pose);
      }
    });
  });
  return fitting;
}

export function tablesOf(input: PolyominoInput): Tables {
  const board = cellsOf(input.board);
  const kinds = kindsOf(input);
  const frame = frameOf(board, kinds);
  const { cells, poses } = frame;
  const { images, anchor, places } = symmetryOf(board, kinds, frame);
  const words = (poses.length + 31) >> 5;
  const windows = windowsOf(poses);
  const span = (Math.max(0, ...poses.map(({ offsets }) => offsets.at(-1)!)) >> 5) + 1;

  const bodies = new Int32Array(poses.length * span);
  const posesOfKind = new Int32Array(kinds.length * words);
  poses.forEach(({ kind, offsets }, pose) => {
    posesOfKind[kind * words + (pose >> 5)] |= 1 << pose;
    for (const offset of offsets) bodies[pose * span + (offset >> 5)] |= 1 << offset;
  });

  const tried = new Int32Array(cells.length * words).map((_, at) =>
    anchor < 0 ? -1 : ~posesOfKind[anchor * words + (at % words)],
  );
  for (const { spot, pose } of places) tried[spot * words + (pose >> 5)] |= 1 << pose;

  return {
    pieces: piecesOf(input),
    kinds,
    cells,
    poses,
    images,
    possible: obstacleOf(board, kinds) === undefined,
    slack: Math.max(0, board.length - requiredArea(kinds)),
    words,
    windows: Int32Array.from(windows),
    fitting: fittingOf(poses, windows, words),
    tried,
    posesOfKind,
    kindOfPose: Int32Array.from(poses, ({ kind }) => kind),
    bodies,
    span,
    anchor,
    deadline:
      anchor < 0 ? cells.length : places.reduce((last, { spot }) => Math.max(last, spot), -1),
    families: new Map(places.map(({ spot, pose, family }) => [(spot << POSE_BITS) | pose, family])),
  };
}
