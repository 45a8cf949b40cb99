import type { Compiled, Objective } from "../core/compiled.ts";
import type { Literal } from "../core/literal.ts";
import type { Network } from "../core/network.ts";
import { summand, weighed } from "../core/rows.ts";
import { MOST_EXACT, type Program } from "./program.ts";
import type { Form } from "./table.ts";
import { writeWorkloads } from "./workload.ts";
import { Writer } from "./writer.ts";

/** Facts are left out once the rows hold so many numbers, and clauses at half as many. */
const MOST_ENTRIES = 1_000_000;
const STALE_SHARE = 0.6;

/** A program whose rows hold for every solution within `root`. */
export interface Linearized extends Program {
  readonly root: Int32Array;
  /** By column: the view that it is, less that view's bound in `root`. */
  readonly views: Int32Array;
  /** The views of the objective's digits. The simplex is not told of their bounds, which would hide the reduced costs. */
  readonly digits: readonly number[];
  /** The first rank that is still open, and `costs` less its digits, which is 0 in every solution. */
  readonly goal:
    | { readonly objective: Objective; readonly constant: number; readonly tie: Form }
    | undefined;
}

/** Yields its steps. */
export function* linearize(
  compiled: Compiled,
  root: Int32Array,
): Generator<number, Linearized, void> {
  const writer = new Writer(root);
  const facts = writeFacts(compiled, root, writer);
  while (writer.table.entries < MOST_ENTRIES && !facts.next().done) {
    yield writer.steps + 4;
    writer.steps = 0;
  }
  const objective = compiled.objectives.find(
    ({ high, low }) => !isFixed(root, high.view) || !isFixed(root, low.view),
  );
  const total = objective ? weighed([objective.high, objective.low], [objective.scale, 1]) : [];
  const costs = writer.formOf(total, 0);
  const tie = writer.tie(total);
  const goal =
    objective && tie.size <= MOST_EXACT ? { objective, constant: costs.constant, tie } : undefined;
  const views = Int32Array.from(writer.variables, (variable) => 2 * variable);
  const digits = goal ? total.map(({ item }) => item.view & ~1) : [];
  return { ...writer.table.program(goal && costs), root, views, digits, goal };
}

/** Whether the root has since fixed so much that it is better written anew. */
export function isStale({ views, digits }: Linearized, root: Int32Array): boolean {
  let fixed = 0;
  for (const view of views) if (isFixed(root, view)) fixed++;
  const isRankDone = digits.length > 0 && digits.every((view) => isFixed(root, view));
  return isRankDone || fixed > STALE_SHARE * views.length;
}

function isFixed(root: Int32Array, view: number): boolean {
  return root[view] + root[view ^ 1] === 0;
}

/** Definitions come first, so that their sums can stand for their subjects. Clauses give the rivals that lift sums. */
function* writeFacts(
  compiled: Compiled,
  root: Int32Array,
  writer: Writer,
): Generator<void, void, void> {
  const { network, switches } = compiled;
  for (const relax of network.relaxations) yield relax(writer);
  /** By the variable of a literal that says "it has this value": the variable that it speaks of. */
  const owners = new Map<number, number>();
  for (const [variable, literals] of network.equalities) {
    for (const { view } of literals.values()) owners.set(view >> 1, variable);
    yield writeValues(network, root, writer, 2 * variable, literals);
  }
  yield writeWorkloads(compiled, writer);
  const offViews = new Set([...switches.values()].map(({ view }) => view ^ 1));
  const { items, size } = network.clauses;
  for (let at = 0; at < size && writer.table.entries < MOST_ENTRIES / 2;) {
    const literals: Literal[] = [];
    for (const end = at + 1 + 2 * items[at++]; at < end; at += 2)
      literals.push({ view: items[at], bound: items[at + 1] });
    const owner = owners.get(literals[0].view >> 1);
    // The clauses that tie a value's literal to its variable say less than `writeValues` has.
    yield owner === literals[1].view >> 1 ? undefined : writer.clause(literals, offViews);
  }
  for (const propagator of network.propagators) yield propagator.relax(writer);
  for (const clique of writer.rivals.cliques()) yield writer.clique(clique);
}

/** A variable has one value, which is that of a literal or lies among those that have none. */
function writeValues(
  network: Network,
  root: Int32Array,
  writer: Writer,
  view: number,
  byValue: ReadonlyMap<number, Literal>,
): void {
  const operand = { view, offset: 0 };
  const [min, max] = [root[view], -root[view ^ 1]];
  if (min === max) return;
  const [values, literals] = [[...byValue.keys()], [...byValue.values()]];
  const others =
    network.size(operand) <= 2 * values.length
      ? network
          .values(operand)
          .filter((value) => !byValue.has(value) && value >= min && value <= max)
      : [min, max];
  const [low, high] = [others.at(0) ?? min, others.at(-1) ?? min];
  const beyond = (base: number, sign: number) =>
    weighed(
      literals,
      values.map((value) => sign * (value - base)),
    );
  if (low === high) writer.define(operand, beyond(low, 1), low);
  else {
    writer.atMost([...beyond(low, 1), summand(view, -1)], -low);
    writer.atMost([...beyond(high, -1), summand(view, 1)], high);
  }
  if (others.length === 0) writer.define({ view: 0, offset: 1 }, weighed(literals));
  else writer.atMost(weighed(literals), 1);
}
