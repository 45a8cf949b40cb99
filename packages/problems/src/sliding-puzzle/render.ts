import type { Room } from "backtrail";
import { at, sheet, widthIn } from "../shared/sheet.ts";
import { element, label, PALETTE, seriesColor } from "../shared/svg.ts";
import { plural } from "../shared/text.ts";
import { type Board, toBoard } from "./board.ts";
import type { SlidingAnswer, SlidingInput } from "./input.ts";

interface Frame {
  tiles: Uint8Array;
  /** The tile that has just slid, and which way. */
  tile: number;
  arrow: string;
}

function replay(answer: SlidingAnswer, input: SlidingInput): Frame[] {
  const { width, tiles } = toBoard(input);
  const frames = [{ tiles: tiles.slice(), tile: 0, arrow: "" }];
  for (const tile of answer) {
    const [from, to] = [tiles.indexOf(tile), tiles.indexOf(0)];
    [tiles[from], tiles[to]] = [0, tile];
    const arrows = Math.abs(from - to) === width ? "↑↓" : "←→";
    frames.push({ tiles: tiles.slice(), tile, arrow: arrows[to < from ? 0 : 1] });
  }
  return frames;
}

const SLIDES_A_LINE = 15;

/** Each slide as its tile and the way that the tile goes. */
export function slidesToText(answers: SlidingAnswer[], input: SlidingInput): string {
  const digits = String(input.board.flat().length - 1).length;
  const texts = answers.map((answer) => {
    if (answer.length === 0) return "already in order";
    const slides = replay(answer, input)
      .slice(1)
      .map(({ tile, arrow }, index) => {
        const gap = index === 0 ? "" : index % SLIDES_A_LINE === 0 ? "\n" : " ";
        return gap + String(tile).padStart(digits) + arrow;
      });
    return slides.join("");
  });
  return texts.join("\n\n");
}

export const CELL = 22;
const GAP = 18;
const CAPTION = 20;
const WIDEST = 1100;
const MOST_CELLS = 4000;

/** One board, with the tile that has just slid marked. */
export function tray(
  tiles: Uint8Array,
  moved: number,
  { width, height, home }: Pick<Board, "width" | "height" | "home">,
): string[] {
  const squares = Array.from(tiles, (tile, cell) => {
    if (tile === 0) return "";
    const [x, y] = [(cell % width) * CELL, Math.floor(cell / width) * CELL];
    const resting = home[tile] === cell ? seriesColor(2) : PALETTE.paper;
    const fill = tile === moved ? seriesColor(1) : resting;
    const face = { x: x + 1, y: y + 1, width: CELL - 2, height: CELL - 2, rx: 3, fill };
    return element("rect", face) + label(tile, x + CELL / 2, y + CELL / 2 + 4);
  });
  const edge = { x: -2, y: -2, width: width * CELL + 4, height: height * CELL + 4, rx: 4 };
  return [element("rect", { ...edge, fill: PALETTE.muted }), ...squares];
}

/** The first answer as a film strip. A long one shows every so many boards, and the last. */
export function slidesToSvg(
  [answer = []]: SlidingAnswer[],
  input: SlidingInput,
  _?: unknown,
  room?: Room,
): string {
  const { width, height, home } = toBoard(input);
  const all = replay(answer, input).map((frame, step) => ({ ...frame, step }));
  const every = Math.ceil((all.length * home.length) / MOST_CELLS);
  const frames = all.filter(({ step }) => step % every === 0 || step === answer.length);
  const [across, down] = [Math.max(width, 3) * CELL + GAP, height * CELL + CAPTION + GAP];
  const columns = Math.min(
    frames.length,
    Math.max(1, Math.floor(Math.min(WIDEST, widthIn(room) + GAP) / across)),
  );

  const boards = frames.map(({ tiles, tile: moved, arrow, step }, index) => {
    const [x, y] = [(index % columns) * across, CAPTION + Math.floor(index / columns) * down];
    return at(x, y, [
      label(step === 0 ? "start" : step, 0, -8, { "text-anchor": "start", fill: PALETTE.muted }),
      step === 0 ? "" : label(`${moved} ${arrow}`, across - GAP, -8, { "text-anchor": "end" }),
      ...tray(tiles, moved, { width, height, home }),
    ]);
  });
  const title = plural(answer.length, "slide");
  const note = "Orange has just slid. Green is in its place.";
  const size = {
    width: columns * across - GAP,
    height: Math.ceil(frames.length / columns) * down - GAP,
  };
  return sheet({ title, note, ...size, room }, [
    element("g", { "font-size": 11, "text-anchor": "middle" }, boards),
  ]);
}
