import { type Formula, linearOf, rulesInForce } from "../../core/formula.ts";
import { eliminated } from "../elimination.ts";
import { number, termOf, viewsIn } from "../formulas.ts";
import { Translation } from "../graph/translation.ts";
import type { Setting, Structure } from "../structure.ts";
import { Appraisal } from "./appraisal.ts";
import { type Box, findBoxes, finestOf } from "./boxes.ts";
import { Packing } from "./packing.ts";
import type { Piece } from "./pieces.ts";
import { anchorsOf, type Owner, pieceOf, type Table, termsOf } from "./poses.ts";
import { Probe } from "./probe.ts";

/** What belongs to no one piece. */
interface Shared {
  /** Rules between pieces. */
  readonly ties: Formula[];
  /** The objective's variables that are no piece's, by view, and the rules that have them. */
  readonly bounds: Set<number>;
  readonly bounding: Formula[];
}

const BOX_WORK = 1000;

/** Boxes that may not overlap, on a strip or on sheets. */
export function* packing(setting: Setting): Generator<number, Structure | undefined, void> {
  const { compiled, root, random } = setting;
  const { boxes, others } = yield* findBoxes(rulesInForce(compiled.required, root), root);
  if (boxes.length < 2) return undefined;
  const objective = compiled.objectives.at(0)?.formula ?? number(0);
  const grids = [0, 1].map((axis) => gridOf(boxes, axis));
  const owners = ownersOf(boxes, grids);
  const { ties, bounding, bounds } = yield* shareOut(others, owners, objective);
  const table: Table = { axes: axesOf(boxes, [objective, ...bounding]), grids, sheets: new Map() };
  const translation = (): Translation => new Translation(compiled.network, root);
  const pieces: Piece[] = [];
  for (const owner of owners) {
    const probe = yield* Probe.of(translation(), owner.rules, owner.boxes.flatMap(termsOf));
    const piece = pieceOf(owner, probe, table);
    if (!piece) return undefined;
    pieces.push(piece);
    yield probe.evaluator.work + BOX_WORK * owner.boxes.length;
  }
  if (table.sheets.size === 0) return undefined;
  const stated = { rules: bounding, ...linearOf([objective]) };
  const left = eliminated(stated, (view) => !bounds.has(view), ["equal"], compiled.network.lower);
  const cost = termOf(left.terms, left.constant);
  const probe = yield* Probe.of(translation(), [...left.rules, ...ties], [cost]);
  const open = [...bounds].filter((view) => probe.variables.has(view));
  return new Packing(pieces, new Appraisal(probe, cost, open, ties.length > 0), random);
}

/** The step between two places. */
function gridOf(boxes: readonly Box[], axis: number): number {
  const weights = boxes.flatMap(({ starts }) => finestOf(linearOf([starts[axis]]))?.weight ?? []);
  return weights.reduce((least, weight) => Math.min(least, weight), weights[0] ?? 1);
}

function ownersOf(boxes: readonly Box[], grids: readonly number[]): Owner[] {
  const owners = new Map<string | Box, Owner>();
  for (const box of boxes) {
    const views = anchorsOf(box, grids).flatMap(({ view }) => view ?? []);
    const key = views.length > 0 ? String(views) : box;
    if (!owners.has(key)) owners.set(key, { boxes: [], rules: [], helpers: [] });
    owners.get(key)!.boxes.push(box);
  }
  return [...owners.values()];
}

/**
 * Hands each piece its own rules. One that has other variables is left to the check of a proposal,
 * and so is a cumulative, which as a rule repeats what the boxes say.
 */
function* shareOut(
  rules: readonly Formula[],
  owners: readonly Owner[],
  objective: Formula,
): Generator<number, Shared, void> {
  const ownerOf = new Map<number, Owner>();
  for (const owner of owners) {
    for (const view of viewsIn(owner.boxes.flatMap(termsOf))) ownerOf.set(view, owner);
    yield BOX_WORK * owner.boxes.length;
  }
  const bounds = new Set(viewsIn([objective]).filter((view) => !ownerOf.has(view)));
  const [ties, bounding]: Formula[][] = [[], []];
  for (const rule of rules) {
    const views = viewsIn([rule]);
    yield BOX_WORK * views.length;
    const concerned = [...new Set(views.flatMap((view) => ownerOf.get(view) ?? []))];
    const strays = views.filter((view) => !ownerOf.has(view) && !bounds.has(view));
    if (views.some((view) => bounds.has(view))) {
      if (strays.length === 0) bounding.push(rule);
    } else if (concerned.length === 1) {
      const [owner] = concerned;
      owner.rules.push(rule);
      owner.helpers.push(...strays);
      for (const view of strays) ownerOf.set(view, owner);
    } else if (strays.length === 0 && rule.kind !== "cumulative") ties.push(rule);
  }
  return { ties, bounding, bounds };
}

/** The packing is to be short along the axis that these formulas are more about. */
function axesOf(boxes: readonly Box[], formulas: readonly Formula[]): number[] {
  const views = new Set(viewsIn(formulas));
  const [x, y] = [0, 1].map(
    (axis) =>
      viewsIn(boxes.map(({ starts }) => starts[axis])).filter((view) => views.has(view)).length,
  );
  return x > y ? [1, 0] : [0, 1];
}
