import type { Arc, Operation } from "./shop.ts";

/**
 * Joins the operations by the arcs, and gives them in an order that those allow. An arc that would
 * close a circle goes to the limits. Where it can, it is one with a negative lag: a longest wait.
 */
export function ordered(
  operations: readonly Operation[],
  arcs: readonly Arc[],
  limits: Arc[],
): Operation[] {
  const out = operations.map((): Arc[] => []);
  const [waiting, firm] = [new Int32Array(operations.length), new Int32Array(operations.length)];
  const isFirm = ({ lag, to }: Arc): number => Number(lag >= 0 || to.isDerived);
  for (const arc of arcs) {
    if (arc.from.id < 0) continue;
    out[arc.from.id].push(arc);
    waiting[arc.to.id]++;
    firm[arc.to.id] += isFirm(arc);
  }
  const order = new Set(operations.filter(({ id }) => waiting[id] === 0));
  const loose = operations.filter((each) => firm[each.id] === 0 && each.competes).reverse();
  const rest = operations.toReversed();
  const unblock = (): void => {
    while (order.size === followed && order.size < operations.length)
      order.add(loose.pop() ?? rest.pop()!);
  };
  let followed = 0;
  unblock();
  for (const operation of order) {
    operation.position = followed++;
    for (const arc of out[operation.id]) {
      const { to } = arc;
      if (--waiting[to.id] === 0) order.add(to);
      else if (isFirm(arc) && --firm[to.id] === 0 && to.competes) loose.push(to);
    }
    unblock();
  }
  for (const arc of arcs) {
    if (arc.from.position >= arc.to.position) limits.push(arc);
    else {
      arc.to.arcsIn.push(arc);
      arc.from.arcsOut.push(arc);
    }
  }
  return [...order];
}

/** An operation is of the job of the first one that it waits for. */
export function jobsOf(operations: readonly Operation[]): Operation[][] {
  const jobs = new Map<Operation, Operation[]>();
  for (const operation of operations.filter(({ isDerived }) => !isDerived)) {
    const job = operation.arcsIn.map(({ from }) => jobs.get(from)).find(Boolean) ?? [];
    job.push(operation);
    jobs.set(operation, job);
  }
  return [...new Set(jobs.values())];
}
