// Plain `solve` on public instances, by the constraint model that a user first writes.
import { solve } from "backtrail";
import { constraints } from "backtrail/constraints";
import type { Case } from "../case.ts";
import { gaps, type Instance, type Solver } from "../gaps.ts";
import { assignment, covering } from "../models/industrial/choosing.ts";
import { ensure, type Family } from "../models/industrial/family.ts";
import { project } from "../models/industrial/projects.ts";
import { rostering } from "../models/industrial/rostering.ts";
import { routingByCircuit, routingByRoutes } from "../models/industrial/routing.ts";
import { flexibleShop, jobShop } from "../models/industrial/shops.ts";
import { stripPacking } from "../models/industrial/strips.ts";

/** By folder of industrial/: its files, with their best known costs. */
const INSTANCES = {
  "flexible-job-shop": { "Mk10.fjs": 193, "rdata-la21.fjs": 825 },
  "job-shop": { "ta21.txt": 1642, "ta51.txt": 2760 },
  rcpsp: { "j6013_1.sm": 112, "j12011_1.sm": 171 },
  "nurse-rostering": { "Instance5.txt": 1143, "Instance10.txt": 4631 },
  vrptw: { "R102.txt": 14_666, "RC201.txt": 12_618 },
  "generalised-assignment": { "c10200.txt": 2806, "d10100.txt": 6347 },
  "set-covering": { "scpa1.txt": 253, "scpd1.txt": 60 },
  "strip-packing": { "C2_1.json": 30, "C5_1.json": 90 },
};
type Folder = keyof typeof INSTANCES;

/** The mean gap of a figure of the result. It throws on a false answer, or on a bound above the best known. */
function gapsOf(
  name: string,
  folder: Folder,
  family: Family,
  atMost: number,
  figure: "cost" | "bound" = "cost",
): Case {
  const instances: Instance[] = Object.entries(INSTANCES[folder]);
  const solverFor = (file: string, text: string): Solver => {
    const input = family.read(text);
    const bestKnown = new Map(instances).get(file)!;
    return (options) => {
      const result = solve(constraints(family.model), input, options);
      const { cost = Infinity, status } = result;
      const bound = status === "stopped" ? (result.bound ?? 0) : cost;
      ensure(bound <= bestKnown, `${file}: ${status} with a bound of ${bound}`);
      ensure(
        cost === Infinity || family.verify(input, result.answer) === cost,
        `${file}: a wrong cost`,
      );
      return figure === "cost" ? cost : bound;
    };
  };
  const isBelow = figure === "bound";
  return gaps(`industrial: ${name}`, [`industrial/${folder}`, instances], solverFor, {
    atMost,
    isBelow,
  });
}

export default [
  gapsOf("flexible shop", "flexible-job-shop", flexibleShop, 3),
  gapsOf("job shop", "job-shop", jobShop, 2),
  gapsOf("projects", "rcpsp", project, 2),
  gapsOf("rostering", "nurse-rostering", rostering, 8),
  gapsOf("assignment", "generalised-assignment", assignment, 1.5),
  gapsOf("covering", "set-covering", covering, 2),
  gapsOf("packing", "strip-packing", stripPacking, 5),
  gapsOf("routing by circuit", "vrptw", routingByCircuit, 25),
  gapsOf("routing by m.routes", "vrptw", routingByRoutes, 2),
  gapsOf("the bound on assignment", "generalised-assignment", assignment, 1, "bound"),
  gapsOf("the bound on covering", "set-covering", covering, 10, "bound"),
  gapsOf("the bound on rostering", "nurse-rostering", rostering, 50, "bound"),
] satisfies Case[];
