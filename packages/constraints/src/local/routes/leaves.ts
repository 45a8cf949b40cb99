import type { Operand } from "../../core/literal.ts";
import { NO_VEHICLE, rangeFrom, type StatedRoutes } from "../../core/rounds.ts";
import type { Plan } from "./plan.ts";

/** A variable of the model that follows from the plan. It has a value even while its stop is out. */
export interface Leaf {
  readonly kind: "link" | "vehicle" | "quantity";
  readonly operand: Operand;
  /** It changes only when this node does. */
  readonly node: number;
  readonly range: readonly [min: number, max: number];
  read(): number;
}

/** By even view. */
export function leavesOf(plan: Plan, stated: StatedRoutes | undefined): Map<number, Leaf> {
  const { after, before, placeOf, places, vehicleOf, tracks } = plan;
  const { next, stops, depots, vehicles, values, distance } = plan.problem;
  const leaves = new Map<number, Leaf>();
  const add = (
    kind: Leaf["kind"],
    operand: Operand,
    node: number,
    range: Leaf["range"],
    read: Leaf["read"],
  ) => {
    const view = operand.view & ~1;
    if (view > 0) leaves.set(view, { kind, operand, node, range, read });
  };
  for (const node of [...stops, ...depots.map((_, vehicle) => places + vehicle)])
    add("link", next[placeOf[node]], node, [0, places - 1], () => placeOf[after[node]]);
  for (const stop of stops) {
    if (vehicles)
      add("vehicle", vehicles[stop], stop, [NO_VEHICLE, depots.length - 1], () => vehicleOf[stop]);
    tracks.forEach(({ quantity: { least, most }, earliest }, at) => {
      const read = (): number => Math.min(earliest[stop], most[stop]);
      add("quantity", values[at][stop], stop, [least[stop], most[stop]], read);
    });
    if (!stated) continue;
    const isFirst = { view: stated.isFirst[stop].view, offset: 0 };
    const leg = (): number => distance[stop * places + placeOf[after[stop]]];
    add("link", isFirst, stop, [0, 1], () => Number(before[stop] >= places));
    add(
      "link",
      stated.legs[stop],
      stop,
      [0, rangeFrom(stated.data.distance, places, stop)[1]],
      leg,
    );
  }
  return leaves;
}
