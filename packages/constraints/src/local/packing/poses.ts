// Works out the ways in which a piece may lie, by trying the values of its variables on its own rules.
import { type Formula, linearOf } from "../../core/formula.ts";
import { viewsIn } from "../formulas.ts";
import { type Box, finestOf } from "./boxes.ts";
import type { Piece, Pose, Values } from "./pieces.ts";
import type { Probe } from "./probe.ts";

/** On one axis, a box starts at `origin + grid × variable`, plus whatever tells its sheet. */
export interface Anchor {
  readonly view: number | undefined;
  readonly origin: number;
}

/** What all the pieces of a packing share. */
export interface Table {
  /** The model's axes that are here x and y. */
  readonly axes: readonly number[];
  /** By the model's axis. */
  readonly grids: readonly number[];
  /** Sheets are numbered as they are met. */
  readonly sheets: Map<string, number>;
}

/** The boxes that have one corner, and all that concerns them alone. */
export interface Owner {
  readonly boxes: Box[];
  readonly rules: Formula[];
  /** Variables that only those rules have. */
  readonly helpers: number[];
}

type Shape = Omit<Pose, "place">;

const MOST_COMBINATIONS = 1024;

export function anchorsOf({ starts }: Box, grids: readonly number[]): Anchor[] {
  return starts.map((start, axis) => {
    const linear = linearOf([start]);
    const finest = finestOf(linear);
    return {
      view: finest?.weight === grids[axis] ? finest.view : undefined,
      origin: linear.constant,
    };
  });
}

export function termsOf({ starts, sizes, layer, when }: Box): Formula[] {
  return [...starts, ...sizes, layer, ...(when ? [when] : [])];
}

/** Undefined if it has too many ways to lie, or none. */
export function pieceOf(
  { boxes, rules, helpers }: Owner,
  probe: Probe,
  table: Table,
): Piece | undefined {
  const anchors = anchorsOf(boxes[0], table.grids);
  const isOpen = (view: number): boolean =>
    probe.variables.has(view) && anchors.every((anchor) => anchor.view !== view);
  const lowest = [...probe.variables.keys()].map(
    (view) => [view, probe.domainOf(view).min] as const,
  );
  // With a boolean for each sheet, the variables of one box at a time are tried, and the others stay low.
  const groups = new Map<string, number[]>();
  for (const box of boxes) {
    const views = [...new Set([...viewsIn(termsOf(box)), ...helpers])]
      .filter(isOpen)
      .sort((one, other) => one - other);
    groups.set(String(views), views);
  }
  const isPresent = ({ when, sizes }: Box): boolean =>
    (!when || probe.valueOf(when) === 1) && sizes.every((size) => probe.valueOf(size) > 0);
  const poses: Pose[][] = [];
  let absence: Values | undefined;
  const shaping = new Set(viewsIn([...rules, ...boxes.flatMap(({ sizes }) => sizes)]));
  for (const views of groups.values()) {
    const others = lowest.filter(([view]) => isOpen(view) && !views.includes(view));
    // Variables that tell only the sheet change no shape, which is thus worked out once for all sheets.
    const [turns, places] = [true, false].map((shapes) =>
      combinationsOf(
        views.filter((view) => shaping.has(view) === shapes),
        probe,
      ),
    );
    if (!turns || !places || turns.length * places.length > MOST_COMBINATIONS) return undefined;
    for (const turn of turns) {
      if (probe.set([...lowest, ...turn]) > 0) continue;
      const choices = [...others, ...turn];
      let shape: Shape | undefined;
      let shaped: Box | undefined;
      for (const place of places) {
        probe.set(place);
        const present = boxes.filter(isPresent);
        if (present.length === 0) absence ??= [...choices, ...place];
        if (present.length !== 1) continue;
        const [box] = present;
        if (!shape || box !== shaped)
          [shape, shaped] = [shapeOf(box, anchors, choices, probe, table), box];
        const [x, y] = table.axes;
        const sheet = `${probe.valueOf(box.layer)} ${probe.valueOf(box.starts[x]) - shape.minX} ${probe.valueOf(box.starts[y]) - shape.minY}`;
        if (!table.sheets.has(sheet)) table.sheets.set(sheet, table.sheets.size);
        const { width, height, minX, maxX, minY, maxY, valuesAt } = shape;
        const pose = { width, height, minX, maxX, minY, maxY, valuesAt, place };
        (poses[table.sheets.get(sheet)!] ??= []).push(pose);
      }
    }
  }
  return poses.length > 0 || absence ? { poses, absence } : undefined;
}

function combinationsOf(views: readonly number[], probe: Probe): Values[] | undefined {
  let combinations: Values[] = [[]];
  for (const view of views) {
    const domain = probe.domainOf(view);
    if (combinations.length * domain.size > MOST_COMBINATIONS) return undefined;
    combinations = combinations.flatMap((values) =>
      Array.from({ length: domain.size }, (_, place) => [
        ...values,
        [view, domain.at(place)] as const,
      ]),
    );
  }
  return combinations;
}

/** The probe has the choices, and the corner at its lowest. */
function shapeOf(
  box: Box,
  anchors: readonly Anchor[],
  choices: Values,
  probe: Probe,
  { axes, grids }: Table,
): Shape {
  const [x, y] = axes.map((axis) => {
    const grid = grids[axis];
    const { view, origin } = anchors[axis];
    const min = view === undefined ? 0 : probe.domainOf(view).min;
    const max = view === undefined ? 0 : probe.stretch(view, "min");
    if (view !== undefined) probe.set([[view, min]]);
    return {
      size: grid * Math.ceil(probe.valueOf(box.sizes[axis]) / grid),
      min: origin + grid * min,
      max: origin + grid * max,
      valuesAt: (start: number): Values =>
        view === undefined ? [] : [[view, Math.ceil((start - origin) / grid)]],
    };
  });
  return {
    width: x.size,
    height: y.size,
    minX: x.min,
    maxX: x.max,
    minY: y.min,
    maxY: y.max,
    valuesAt: (left, bottom) => [...choices, ...x.valuesAt(left), ...y.valuesAt(bottom)],
  };
}
