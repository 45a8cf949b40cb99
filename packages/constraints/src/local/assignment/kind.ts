import { Evaluator } from "../graph/evaluator.ts";
import type { Kind } from "../structure.ts";
import { Assignment } from "./assignment.ts";
import { groupsOf } from "./groups.ts";
import { MOVE_KINDS, Moves } from "./moves.ts";
import { read } from "./reading.ts";

/** Any model, as a value for each variable. */
export const assignments: Kind = function* (setting) {
  const reading = yield* read(setting);
  if (!reading || reading.graph.variables.length === 0) return undefined;
  const { graph, cells, ranks } = reading;
  const evaluator = new Evaluator(
    graph,
    ranks.map(({ node }) => node),
  );
  yield evaluator.work;
  const moves = new Moves(evaluator, cells, yield* groupsOf(evaluator, MOVE_KINDS), setting.random);
  return new Assignment(setting, reading, evaluator, moves);
};
