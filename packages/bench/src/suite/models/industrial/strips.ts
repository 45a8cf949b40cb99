import type { Term } from "backtrail/constraints";
import { range } from "../../../shared/seeded.ts";
import { sum } from "../routes.ts";
import { ensure, type Family, isWithin } from "./family.ts";

interface Strip {
  width: number;
  pieces: { w: number; h: number }[];
}
type Sheet = Record<"Length" | "Height" | "Demand", number>;

/** Rectangles are laid, unturned, in a strip of a given width. Use the least height. */
export const stripPacking: Family<Strip, { x: Term; y: Term }[]> = {
  read(text) {
    const { Objects, Items } = JSON.parse(text) as Record<"Objects" | "Items", Sheet[]>;
    const pieces = Items.flatMap(({ Length, Height, Demand }) =>
      range(Demand).map(() => ({ w: Length, h: Height })),
    );
    return { width: Objects[0].Length, pieces };
  },
  model(m, { width, pieces }) {
    const tallest = sum(pieces.map(({ h }) => h));
    const boxes = pieces.map(({ w, h }) => ({
      w,
      h,
      x: m.int(0, width - w),
      y: m.int(0, tallest - h),
    }));
    boxes.forEach((a, at) => {
      for (const b of boxes.slice(0, at)) {
        m.require(
          m.or([
            a.x.plus(a.w).le(b.x),
            b.x.plus(b.w).le(a.x),
            a.y.plus(a.h).le(b.y),
            b.y.plus(b.h).le(a.y),
          ]),
        );
      }
    });
    m.minimize(m.max(boxes.map(({ y, h }) => y.plus(h))));
    return boxes.map(({ x, y }) => ({ x, y }));
  },
  verify({ width, pieces }, corners) {
    const filled = new Set<number>();
    pieces.forEach(({ w, h }, at) => {
      const { x, y } = corners[at];
      ensure(isWithin(x, 0, width - w) && isWithin(y, 0), `piece ${at} is outside the strip`);
      for (const square of range(w * h)) {
        const cell = (y + Math.floor(square / w)) * width + x + (square % w);
        ensure(!filled.has(cell), `piece ${at} lies on another`);
        filled.add(cell);
      }
    });
    return Math.max(...pieces.map(({ h }, at) => corners[at].y + h));
  },
};
