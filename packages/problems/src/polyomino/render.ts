import type { Room } from "backtrail";
import { shownIn, shownNote } from "../shared/sheet.ts";
import {
  AT_FAULT,
  element,
  label,
  labelWidth,
  PALETTE,
  seriesColor,
  svgDocument,
} from "../shared/svg.ts";
import type { Placement, PolyominoAnswer, PolyominoInput } from "./pieces.ts";
import { boundsOf, type Cell, cellsOf } from "./shape.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CELL = 32;
const MARGIN = 20;
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** For each tile, the tiles that touch it. */
function neighborsOf(answer: PolyominoAnswer): number[][] {
  const owners = new Map(
    answer.flatMap(({ cells }, tile) => cells.map((cell) => [String(cell), tile] as const)),
  );
  return answer.map(({ cells }, tile) =>
    cells
      .flatMap(([row, column]) =>
        STEPS.flatMap(([down, right]) => owners.get(`${row + down},${column + right}`) ?? []),
      )
      .filter((other) => other !== tile),
  );
}

/** Pieces' own letters if those tell all tiles apart, or else letters that differ where tiles touch. */
function lettersOf(answer: PolyominoAnswer): string[] {
  const names = answer.map(({ name }) => name ?? "");
  const neighbors = neighborsOf(answer);
  const isClear = (name: string, tile: number): boolean =>
    /^[\p{L}\p{N}]$/u.test(name) && neighbors[tile].every((other) => names[other] !== name);
  if (names.every(isClear)) return names;
  const letters: string[] = [];
  answer.forEach((_, tile) => {
    const turn = Array.from(LETTERS, (__, step) => LETTERS[(tile + step) % LETTERS.length]);
    letters.push(
      turn.find((letter) => neighbors[tile].every((other) => letters[other] !== letter)) ?? "#",
    );
  });
  return letters;
}

export function text(answers: PolyominoAnswer[], { board }: PolyominoInput): string {
  const { top, left, height, width } = boundsOf(cellsOf(board));
  const drawn = answers.map((answer) => {
    const rows = Array.from({ length: height }, () => Array<string>(width).fill("."));
    lettersOf(answer).forEach((letter, tile) => {
      for (const [row, column] of answer[tile].cells) rows[row - top][column - left] = letter;
    });
    return rows.map((row) => row.join(" ")).join("\n");
  });
  return drawn.join("\n\n");
}

function fillOf(cells: Cell[]): string {
  return cells
    .map(([row, column]) => `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`)
    .join("");
}

/** The edges that have a cell on one side only. */
function borderOf(cells: Cell[]): string {
  const inside = new Set(cells.map(String));
  const edges = cells.flatMap(([row, column]) =>
    STEPS.filter(([down, right]) => !inside.has(`${row + down},${column + right}`)).map(
      ([down, right]) => {
        const [x, y] = [column + Math.max(right, 0), row + Math.max(down, 0)];
        return `M${x * CELL} ${y * CELL}${down === 0 ? "v" : "h"}${CELL}`;
      },
    ),
  );
  return edges.join("");
}

/** In the cell that is nearest to the tile's middle. */
function nameOf({ name, cells }: Placement): string {
  if (!name) return "";
  const middle = [0, 1].map(
    (axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length,
  );
  const distance = ([row, column]: Cell): number => Math.hypot(row - middle[0], column - middle[1]);
  const [row, column] = cells.reduce((near, cell) =>
    distance(cell) < distance(near) ? cell : near,
  );
  const size = Math.min(15, (15 * (CELL - 4)) / labelWidth(name, 15));
  return label(name, (column + 0.5) * CELL, (row + 0.5) * CELL + size / 3, { "font-size": size });
}

function drawTiling(answer: PolyominoAnswer, board: Cell[]): string[] {
  // Where all are copies of one piece, its colour and its name would tell nothing.
  const isOnePiece = answer.length > 1 && answer.every(({ piece }) => piece === answer[0].piece);
  const fills = answer.map(({ piece, cells }, tile) =>
    element("path", { d: fillOf(cells), fill: seriesColor(isOnePiece ? tile % 10 : piece) }),
  );
  const borders = [board, ...answer.map(({ cells }) => cells)].map(borderOf).join("");
  return [
    element("path", { d: fillOf(board), fill: PALETTE.paper }),
    ...fills,
    element("path", {
      d: fillOf(board),
      fill: "none",
      stroke: PALETTE.ink,
      "stroke-opacity": 0.12,
    }),
    element("path", {
      d: borders,
      stroke: PALETTE.ink,
      "stroke-width": 2,
      "stroke-linecap": "square",
    }),
    ...(isOnePiece ? [] : answer.map(nameOf)),
  ];
}

const turned = (cells: Cell[]): Cell[] => cells.map(([row, column]) => [column, -row]);

/** One tiling, as far as it goes, with some cells marked as at fault. */
export function drawPosition(
  tiles: PolyominoAnswer,
  input: PolyominoInput,
  marked: Cell[],
): string {
  const board = cellsOf(input.board);
  const { top, left, height, width } = boundsOf(board);
  const style = {
    transform: `translate(${MARGIN - left * CELL} ${MARGIN - top * CELL})`,
    "text-anchor": "middle",
  };
  const size = { width: width * CELL + 2 * MARGIN, height: height * CELL + 2 * MARGIN };
  return svgDocument({ title: "The tiling so far", ...size }, [
    element("g", style, [
      ...drawTiling(tiles, board),
      element("path", { d: fillOf(marked), fill: PALETTE.red, opacity: 0.25 }),
      element("path", { d: borderOf(marked), ...AT_FAULT, "stroke-linecap": "square" }),
    ]),
  ]);
}

/** In a `room` it draws the first few, and stands a board that is too wide on its side. */
export function svg(
  answers: PolyominoAnswer[],
  input: PolyominoInput,
  _?: unknown,
  room?: Room,
): string {
  let board = cellsOf(input.board);
  let tilings = answers.length > 0 ? shownIn(room, answers) : [[]];
  const upright = boundsOf(board);
  if (room && upright.width * CELL > 1.5 * room.width && upright.height < upright.width) {
    board = turned(board);
    tilings = tilings.map((tiles) => tiles.map((tile) => ({ ...tile, cells: turned(tile.cells) })));
  }
  const { top, left, height, width } = boundsOf(board);
  const [pitchX, pitchY] = [width * CELL + MARGIN, height * CELL + MARGIN];
  const across = Math.min(
    tilings.length,
    room
      ? Math.max(1, Math.floor((room.width - MARGIN) / pitchX))
      : Math.ceil(Math.sqrt((tilings.length * pitchY) / pitchX)),
  );
  const bottom = MARGIN + Math.ceil(tilings.length / across) * pitchY;
  const note = shownNote(tilings.length, answers.length);
  const drawn = tilings.map((answer, index) => {
    const x = MARGIN + (index % across) * pitchX - left * CELL;
    const y = MARGIN + Math.floor(index / across) * pitchY - top * CELL;
    return element(
      "g",
      { transform: `translate(${x} ${y})`, "text-anchor": "middle" },
      drawTiling(answer, board),
    );
  });
  return svgDocument(
    {
      title: `Polyominoes on a ${upright.height}×${upright.width} board`,
      width: Math.max(MARGIN + across * pitchX, note ? labelWidth(note) + MARGIN : 0),
      height: bottom + (note ? MARGIN : 0),
    },
    note ? [...drawn, label(note, MARGIN, bottom + 4, { fill: PALETTE.muted })] : drawn,
  );
}
