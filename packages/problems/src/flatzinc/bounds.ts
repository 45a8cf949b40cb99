// The solver gives a `var int` a range of its own. That loses no solution where the constraints
// keep the variable within it anyway, which is what interval reasoning can show.
import { implied, type Interval, type Narrow } from "./intervals.ts";
import { isVariable, type Program, type Scalar, UNBOUNDED } from "./program.ts";

const [[, MOST]] = UNBOUNDED.ranges;
/** Beyond this a bound may have been rounded. */
const MOST_EXACT = 2 ** 52;
/** Bounds may creep for ever, as under x < y and y < x. */
const MOST_STEPS = 16;

/** For an upper bound: whether it is within the assumed range, beyond it, or missing. */
const gradeOf = (max: number): number => (max <= MOST ? 0 : max < Infinity ? 1 : 2);
const loosened = (max: number): number =>
  max <= MOST_EXACT ? Math.max(max, -MOST_EXACT) : Infinity;

/** For each variable, bounds that every such solution keeps to. None if there can be no solution. */
function boundsOf(program: Program, betterThan: number | undefined): Interval[] | undefined {
  const { variables, constraints, goal, objective } = program;
  const bounds = variables.map(({ domain }): Interval => {
    if (domain === UNBOUNDED) return [-Infinity, Infinity];
    return [domain.ranges[0]?.[0] ?? 1, domain.ranges.at(-1)?.[1] ?? 0];
  });
  const watchers = variables.map((): number[] => []);
  constraints.forEach(({ args }, at) => {
    for (const { index } of args.flat().filter(isVariable)) watchers[index].push(at);
  });
  const steps = variables.map(() => 0);
  const waiting = new Set(constraints.keys());
  let isEmpty = false;

  const range = (scalar: Scalar): Interval =>
    isVariable(scalar) ? bounds[scalar.index] : [Number(scalar), Number(scalar)];
  const narrow: Narrow = (scalar, least, most) => {
    const [oldMin, oldMax] = range(scalar);
    const [min, max] = [Math.max(oldMin, -loosened(-least)), Math.min(oldMax, loosened(most))];
    isEmpty ||= min > max;
    if (isEmpty || !isVariable(scalar) || (min === oldMin && max === oldMax)) return;
    const isLeap = gradeOf(max) < gradeOf(oldMax) || gradeOf(-min) < gradeOf(-oldMin);
    if (!isLeap && steps[scalar.index]++ >= MOST_STEPS) return;
    bounds[scalar.index] = [min, max];
    for (const at of watchers[scalar.index]) waiting.add(at);
  };

  if (betterThan !== undefined) {
    if (goal === "minimize") narrow(objective, -Infinity, Math.ceil(betterThan) - 1);
    if (goal === "maximize") narrow(objective, Math.floor(betterThan) + 1, Infinity);
  }
  for (const at of waiting) {
    if (isEmpty) break;
    waiting.delete(at);
    implied(constraints[at], range, narrow);
  }
  return isEmpty ? undefined : bounds;
}

export function assumption(program: Program, betterThan?: number): string | undefined {
  const unbounded = program.variables.filter(({ domain }) => domain === UNBOUNDED);
  const bounds = unbounded.length > 0 && boundsOf(program, betterThan);
  const loose =
    bounds && unbounded.find(({ index }) => bounds[index][0] < -MOST || bounds[index][1] > MOST);
  if (!loose) return undefined;
  return `${loose.name}, on line ${loose.line}, was searched only within ±${MOST}; give it bounds within those`;
}
