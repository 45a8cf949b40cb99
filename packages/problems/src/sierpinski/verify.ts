import type { Figure, Triangle } from "./figure.ts";

/** The filled triangles are the odd entries of Pascal's triangle. */
export function verify({ order, size }: Figure, triangle: Triangle): void {
  const side = size / 2 ** order;
  // Each corner as its steps from the apex: down to the left, and down to the right.
  const steps = triangle.flatMap(([x, y]) => {
    const down = y / (side * Math.sin(Math.PI / 3));
    const across = (x - size / 2) / side;
    return [down / 2 - across, down / 2 + across];
  });
  const [left, right] = steps.map(Math.round);
  const expected = [left, right, left + 1, right, left, right + 1];
  if (!expected.every((step, index) => Math.abs(step - steps[index]) < 0.01)) {
    throw new Error(`the corners are not those of an upright triangle of order ${order}`);
  }
  if (left < 0 || right < 0 || left + right >= 2 ** order) {
    throw new Error("the triangle lies outside the figure");
  }
  // Kummer's theorem: the entry is odd when the two numbers add without a carry.
  if ((BigInt(left) & BigInt(right)) !== 0n) throw new Error("the triangle lies in a hole");
}
