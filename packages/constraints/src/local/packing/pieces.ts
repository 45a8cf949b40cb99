// A packing as plain numbers. Here y is the axis along which it is to be short, whatever the model calls it.

/** Values for some of the model's variables, by even view. */
export type Values = readonly (readonly [view: number, value: number])[];

/** One way for a piece to lie on one sheet. */
export interface Pose {
  readonly width: number;
  readonly height: number;
  /** Where its lower left corner may be. */
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
  /** Those of the piece's variables that tell only its sheet. */
  readonly place: Values;
  /** Those of its others, with its corner here. */
  readonly valuesAt: (x: number, y: number) => Values;
}

export function valuesOf(pose: Pose, x: number, y: number): Values {
  return [...pose.place, ...pose.valuesAt(x, y)];
}

export interface Piece {
  /** By sheet. */
  readonly poses: readonly (readonly Pose[] | undefined)[];
  /** The values of its variables when it is left out, if it may be. */
  readonly absence: Values | undefined;
}

export interface Sheet {
  readonly left: number;
  readonly right: number;
  readonly floor: number;
  /** No piece reaches above this. */
  readonly ceiling: number;
}

/** A piece in an order. Its poses are tried from the `turn`-th on. */
export interface Entry {
  readonly piece: number;
  readonly turn: number;
}

export interface Placement {
  readonly piece: number;
  readonly pose: Pose;
  readonly x: number;
  readonly y: number;
}

/** The least sheet that has room for all of these. */
export function sheetAround(poses: readonly Pose[]): Sheet {
  const sheet = { left: Infinity, right: -Infinity, floor: Infinity, ceiling: -Infinity };
  for (const { width, height, minX, maxX, minY, maxY } of poses) {
    sheet.left = Math.min(sheet.left, minX);
    sheet.right = Math.max(sheet.right, maxX + width);
    sheet.floor = Math.min(sheet.floor, minY);
    sheet.ceiling = Math.max(sheet.ceiling, maxY + height);
  }
  return sheet;
}
