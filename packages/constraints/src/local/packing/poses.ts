// Works out the ways in which a piece may lie, by trying the values of its variables on its own rules.
import { type Formula, linearOf } from "../../core/formula.ts";
import { type Box, finestOf, viewsIn } from "./boxes.ts";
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

/** Undefined if it has too many ways to lie, or none. `helpers` are variables that only its rules have. */
export function pieceOf(
  boxes: readonly Box[],
  helpers: readonly number[],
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
  const poses: Pose[][] = [];
  let absence: Values | undefined;
  for (const views of groups.values()) {
    const combinations = combinationsOf(views, probe);
    if (!combinations) return undefined;
    for (const combination of combinations) {
      const values = [...new Map([...lowest, ...combination])];
      if (probe.set(values) > 0) continue;
      const choices = values.filter(([view]) => isOpen(view));
      const present = boxes.filter(
        ({ when, sizes }) =>
          (!when || probe.valueOf(when) === 1) && sizes.every((size) => probe.valueOf(size) > 0),
      );
      if (present.length === 0) absence ??= choices;
      if (present.length !== 1) continue;
      const { sheet, pose } = poseOf(present[0], anchors, choices, probe, table);
      if (!table.sheets.has(sheet)) table.sheets.set(sheet, table.sheets.size);
      (poses[table.sheets.get(sheet)!] ??= []).push(pose);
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
function poseOf(
  box: Box,
  anchors: readonly Anchor[],
  choices: Values,
  probe: Probe,
  { axes, grids }: Table,
): { sheet: string; pose: Pose } {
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
      shift: probe.valueOf(box.starts[axis]) - origin - grid * min,
      valuesAt: (start: number): Values =>
        view === undefined ? [] : [[view, Math.ceil((start - origin) / grid)]],
    };
  });
  return {
    sheet: `${probe.valueOf(box.layer)} ${x.shift} ${y.shift}`,
    pose: {
      width: x.size,
      height: y.size,
      minX: x.min,
      maxX: x.max,
      minY: y.min,
      maxY: y.max,
      valuesAt: (left, bottom) => [...choices, ...x.valuesAt(left), ...y.valuesAt(bottom)],
    },
  };
}
