import type { NumberedMatrix } from "../../baselines/dancing-links.ts";

export function queensMatrix(size: number): NumberedMatrix {
  const options: number[][] = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      options.push([row, size + column, 2 * size + row + column, 5 * size - 2 + row - column]);
    }
  }
  return { primary: 2 * size, secondary: 4 * size - 2, options };
}

const X = ".#./###/.#.";
const PENTOMINOES = [
  ".##/##./.#.",
  "#####",
  "####/#...",
  "##../.###",
  "##/##/#.",
  "###/.#./.#.",
  "#.#/###",
  "#../#../###",
  "#../##./.##",
  X,
  "####/.#..",
  "##./.#./.##",
];

function posesOf(drawing: string): number[][][] {
  let rows = drawing.split("/");
  const poses = new Set<string>();
  for (let step = 0; step < 8; step++) {
    const lines = rows;
    rows =
      step % 2
        ? lines.toReversed()
        : Array.from(lines[0], (_, at) => lines.map((line) => line[at]).join(""));
    poses.add(rows.join("/"));
  }
  return Array.from(poses, (pose) =>
    pose
      .split("/")
      .flatMap((line, row) =>
        Array.from(line).flatMap((sign, column) => (sign === "#" ? [[row, column]] : [])),
      ),
  );
}

/** With the centre of the X held to one quadrant: a quarter of the tilings, where both sides are even. */
export function pentominoMatrix(height: number, width: number): NumberedMatrix {
  const options: number[][] = [];
  PENTOMINOES.forEach((drawing, piece) => {
    for (const pose of posesOf(drawing)) {
      for (let top = 0; top < height; top++) {
        for (let left = 0; left < width; left++) {
          if (drawing === X && (top + 1 >= height / 2 || left + 1 >= width / 2)) continue;
          if (pose.some(([row, column]) => top + row >= height || left + column >= width)) continue;
          options.push([
            piece,
            ...pose.map(([row, column]) => 12 + (top + row) * width + left + column),
          ]);
        }
      }
    }
  });
  return { primary: 12 + height * width, secondary: 0, options };
}
