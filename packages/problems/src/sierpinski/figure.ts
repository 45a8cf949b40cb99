import type { Question } from "backtrail";
import * as z from "zod/mini";
import { objectError } from "../shared/validate.ts";

export const MAX_ORDER = 10_000;
const MAX_DRAWN_ORDER = 10;
/** Much past this, doubles cannot tell one triangle's corners from the next one's. */
const MAX_LOCATED_ORDER = 40;

export const SIZES = { min: 1e-100, max: 1e100 };

export interface Figure {
  order: number;
  /** The side of the whole triangle. */
  size: number;
}

/** As on a screen: y grows downwards, and the whole triangle's apex is at (size / 2, 0). */
export type Point = [x: number, y: number];

export type Triangle = [apex: Point, left: Point, right: Point];

/** An equilateral triangle's height over its side. */
export const HEIGHT = Math.sqrt(3) / 2;

const ORDER_RANGE = `the order must be a whole number from 0 to ${MAX_ORDER}`;
const SIZE_RANGE = `the size must be a positive number, from ${SIZES.min} to ${SIZES.max}`;

export const figureSchema = z.strictObject(
  {
    order: z.int(ORDER_RANGE).check(z.gte(0, ORDER_RANGE), z.lte(MAX_ORDER, ORDER_RANGE)),
    size: z._default(
      z.number(SIZE_RANGE).check(z.gte(SIZES.min, SIZE_RANGE), z.lte(SIZES.max, SIZE_RANGE)),
      1,
    ),
  },
  { error: objectError("{ order, size? }") },
);

export function refuse(
  { order }: Figure,
  { question, svg }: { question: Question; svg: boolean },
): string | undefined {
  if ((svg || question === "all") && order > MAX_DRAWN_ORDER) {
    return `order ${order} has 3^${order} triangles, too many to draw: the limit is order ${MAX_DRAWN_ORDER}, but count goes further`;
  }
  if (question !== "count" && order > MAX_LOCATED_ORDER) {
    return `the triangles of order ${order} are too small to locate: the limit is order ${MAX_LOCATED_ORDER}, but count goes further`;
  }
  return undefined;
}
