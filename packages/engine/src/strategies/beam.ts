import { GuidedBeam } from "./beam/guided.ts";
import { Beam } from "./beam/plain.ts";
import type { StrategyDefinition } from "./definition.ts";

export const beam: StrategyDefinition = {
  name: "beam",
  solve: (run, share) => new (run.model.costs.guide ? GuidedBeam : Beam)(run, run.meter(share)),
};
