import { type Cell, cellsOf, inReadingOrder, type Orientation, posesOf } from "./shape.ts";

export interface Piece {
  name?: string;
  /** Rows of text, in which a dot or a space is a gap and anything else is a cell. */
  shape: string[];
  /** Exactly this many are used, or any number, none included. Default: 1. */
  count?: number | "any";
}

export interface PolyominoInput {
  /** Drawn as a piece's shape is. */
  board: string[];
  /** Default: the twelve pentominoes. */
  pieces?: Piece[];
  /** Default: "free". */
  orientation?: Orientation;
}

export interface Placement {
  /** Its index in `pieces`. */
  piece: number;
  name?: string;
  /** In reading order, counted from 0 in the drawing of the board. */
  cells: Cell[];
}

/** Placements in the reading order of their first cells. */
export type PolyominoAnswer = Placement[];

export const SETS: Record<string, Record<string, string>> = {
  monomino: { O: "#" },
  domino: { I: "##" },
  tromino: { I: "###", L: "#./##" },
  tetromino: { I: "####", L: "#./#./##", O: "##/##", S: ".##/##.", T: "###/.#." },
  pentomino: {
    F: ".##/##./.#.",
    I: "#####",
    L: "#./#./#./##",
    N: "##../.###",
    P: "##/##/#.",
    T: "###/.#./.#.",
    U: "#.#/###",
    V: "#../#../###",
    W: "#../##./.##",
    X: ".#./###/.#.",
    Y: "..#./####",
    Z: "##./.#./.##",
  },
};

export function piecesOfSet(set: string): Piece[] {
  return Object.entries(SETS[set]).map(([name, shape]) => ({ name, shape: shape.split("/") }));
}

export function piecesOf(input: PolyominoInput): Piece[] {
  return input.pieces ?? piecesOfSet("pentomino");
}

/** All the pieces of one shape. They are interchangeable, so that swapping two is no new tiling. */
export interface Kind {
  area: number;
  poses: Map<string, Cell[]>;
  /** The index of a piece, for each copy that must be used. */
  copies: number[];
  /** The index of a piece that may be used any number of times. */
  spare: number | undefined;
}

export function kindsOf(input: PolyominoInput): Kind[] {
  const kinds = new Map<string, Kind>();
  piecesOf(input).forEach(({ shape, count = 1 }, piece) => {
    const cells = cellsOf(shape);
    const poses = posesOf(cells, input.orientation ?? "free");
    const [name] = [...poses.keys()].sort();
    const kind = kinds.get(name) ?? { area: cells.length, poses, copies: [], spare: undefined };
    kinds.set(name, kind);
    if (count === "any") kind.spare ??= piece;
    else for (let copy = 0; copy < count; copy++) kind.copies.push(piece);
  });
  return [...kinds.values()];
}

/** Hands the pieces of each kind to its places, in reading order. */
export function nameTiles(
  tiles: { kind: number; cells: Cell[] }[],
  kinds: Kind[],
  pieces: Piece[],
): PolyominoAnswer {
  const used = kinds.map(() => 0);
  return tiles
    .map(({ kind, cells }) => ({
      kind,
      cells: cells.map(([row, column]): Cell => [row, column]).sort(inReadingOrder),
    }))
    .sort((left, right) => inReadingOrder(left.cells[0], right.cells[0]))
    .map(({ kind, cells }) => {
      const piece = kinds[kind].copies[used[kind]++] ?? kinds[kind].spare;
      const { name } = pieces[piece];
      return name === undefined ? { piece, cells } : { piece, name, cells };
    });
}
