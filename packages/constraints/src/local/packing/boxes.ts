// Finds the boxes in a model's rules.
import { type BoxFormula, type Formula, type Linear, linearOf } from "../../core/formula.ts";
import { not, number, termOf, viewsIn } from "../formulas.ts";

/** Boxes whose layers have the same value may not overlap. One piece may be a box of several rules. */
export interface Box extends BoxFormula {
  readonly layer: Formula;
}

interface Found {
  readonly boxes: Box[];
  /** The rules that say something else. */
  readonly others: Formula[];
}

/** One box on one axis. */
interface Side {
  /** Of the variable in its start that has the least weight. */
  readonly view: number;
  readonly start: Formula;
  readonly size: Formula;
}

/** An `or` of the ways in which two boxes lie apart. */
interface Pair {
  readonly rule: Formula;
  /** By axis, and then by box. */
  readonly axes: Side[][];
  /** Its other options. */
  readonly excuses: Formula[];
}

/** Counting those that hold others. */
const MOST_OPTIONS = 16;
const PAIR_WORK = 1000;

export function* findBoxes(
  rules: readonly Formula[],
  root: Int32Array,
): Generator<number, Found, void> {
  const stated = rules.filter((rule) => rule.kind === "noOverlap2D");
  if (stated.length === 0) return yield* findByPairs(rules, root);
  const boxes = stated.flatMap((rule, index) => {
    const layer = number(index);
    return rule.boxes.map((box) => ({ ...box, layer }));
  });
  return { boxes, others: rules.filter((rule) => rule.kind !== "noOverlap2D") };
}

/** The variable that places a start finely: in `sheet × 100 + x` it is `x`. */
export function finestOf({ terms }: Linear): { view: number; weight: number } | undefined {
  let finest: { view: number; weight: number } | undefined;
  for (const [term, weight] of terms) {
    if (term.kind === "variable" && weight > 0 && weight < (finest?.weight ?? Infinity))
      finest = { view: term.operand.view, weight };
  }
  return finest;
}

/** Each rule is taken to name the axes in the same order, and each box to make its variables so. */
function* findByPairs(rules: readonly Formula[], root: Int32Array): Generator<number, Found, void> {
  const pairs: Pair[] = [];
  for (const rule of rules) {
    const options = rule.kind === "or" ? optionsOf(rule) : [];
    if (options.filter(({ kind }) => kind === "atMost").length < 2) continue;
    pairs.push(pairOf(rule, options));
    yield PAIR_WORK;
  }
  const boxes: Box[] = [];
  const axisOf = new Map<number, number>();
  const spans = [0, 1].map(() => ({ from: Infinity, to: -Infinity }));
  const read = new Set<Formula>();
  for (const pair of pairs.filter(({ axes }) => axes.length === 2)) {
    read.add(pair.rule);
    for (const box of [0, 1]) {
      const sides = pair.axes.map((both) => both[box]);
      if (axisOf.has(sides[0].view)) continue;
      boxes.push(boxOf(sides, pair.excuses, box));
      sides.forEach(({ view, size }, axis) => {
        axisOf.set(view, axis);
        spans[axis].from = Math.min(spans[axis].from, root[view]);
        spans[axis].to = Math.max(spans[axis].to, linearOf([size]).constant - root[view ^ 1]);
      });
    }
  }
  // Options that cannot hold have been dropped. A box that is beside no other is taken to span that axis.
  for (const { rule, axes, excuses } of pairs.filter((pair) => pair.axes.length === 1)) {
    const axis = axisOf.get(axes[0][0].view) ?? axisOf.get(axes[0][1].view);
    if (axis === undefined) continue;
    read.add(rule);
    axes[0].forEach((side, box) => {
      if (axisOf.has(side.view)) return;
      axisOf.set(side.view, axis);
      const { from, to } = spans[1 - axis];
      const whole = { start: number(from), size: number(to - from) };
      boxes.push(boxOf(axis === 0 ? [side, whole] : [whole, side], excuses, box));
    });
  }
  const areMostApart = 4 * read.size >= boxes.length * (boxes.length - 1);
  return { boxes: areMostApart ? boxes : [], others: rules.filter((rule) => !read.has(rule)) };
}

/** The excuse may be that the two are on different sheets, or that either is left out. */
function boxOf(
  sides: readonly Omit<Side, "view">[],
  excuses: readonly Formula[],
  box: number,
): Box {
  const ownOf = (both: readonly Formula[]): Formula =>
    both.toSorted((one, other) => firstView(one) - firstView(other))[box];
  const sheets = excuses.map(unequalIn).find(Boolean);
  const absences = excuses.filter((excuse) => !unequalIn(excuse));
  return {
    starts: sides.map(({ start }) => start),
    sizes: sides.map(({ size }) => size),
    when: absences.length === 2 ? not(ownOf(absences)) : undefined,
    layer: sheets ? ownOf(sheets) : number(0),
  };
}

/** The two terms, neither of them a constant, that the rule says are unequal. */
function unequalIn({ kind, parts }: Formula): readonly Formula[] | undefined {
  const terms = kind === "not" && parts[0].kind === "equal" ? parts[0].parts : undefined;
  return terms?.every((term) => term.kind !== "constant") ? terms : undefined;
}

function pairOf(rule: Formula, options: Formula[]): Pair {
  const axes: Side[][] = [];
  const excuses: Formula[] = [];
  while (options.length > 0) {
    const option = options.shift()!;
    let sides: Side[] | undefined;
    const match = options.findIndex((other) => (sides = sidesOf(option, other)));
    if (sides) {
      axes.push(sides);
      options.splice(match, 1);
    } else if (option.kind !== "constant") excuses.push(option);
  }
  return { rule, axes, excuses };
}

/** None if there are too many for a rule between two boxes. */
function optionsOf(rule: Formula): Formula[] {
  const all = [rule];
  const options: Formula[] = [];
  for (const option of all) {
    const { kind, parts } = option;
    const inner =
      kind === "or"
        ? parts
        : kind === "not" && parts[0].kind === "and"
          ? parts[0].parts.map(not)
          : undefined;
    if (!inner) options.push(option);
    else if (all.length + inner.length > MOST_OPTIONS) return [];
    else all.push(...inner);
  }
  return options;
}

/** If the two say that one box ends before another starts, and the other way round. */
function sidesOf(one: Formula, other: Formula): Side[] | undefined {
  if (one.kind !== "atMost" || other.kind !== "atMost") return undefined;
  const both = [one, other].map(({ parts, most }) =>
    linearOf([...parts, number(most)], [1, -1, -1]),
  );
  const sides = both.flatMap(({ terms, constant: rest }, at) => {
    const isStart = ([term, weight]: [Formula, number]): boolean =>
      both[1 - at].terms.get(term) === -weight;
    const start = new Map([...terms].filter((term) => isStart(term) && term[1] > 0));
    const size = new Map([...terms].filter((term) => !isStart(term)));
    const view = finestOf({ terms: start, constant: 0 })?.view;
    return view === undefined ? [] : { view, start: termOf(start), size: termOf(size, rest) };
  });
  return sides.length === 2 ? sides.sort((first, second) => first.view - second.view) : undefined;
}

function firstView(formula: Formula): number {
  return Math.min(...viewsIn([formula]));
}
