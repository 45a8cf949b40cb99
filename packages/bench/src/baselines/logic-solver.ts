import { createRequire } from "node:module";
import { range } from "../shared/seeded.ts";

export interface Dependency {
  name: string;
  min: number;
  max: number;
}

export interface Project {
  /** By package, then by version: what it needs. */
  registry: Record<string, Dependency[][]>;
  root: Dependency[];
}

/** The package has no types. */
interface Logic {
  Solver: new () => { require(formula: unknown): void; solveAssuming(formula: unknown): unknown };
  or(...operands: unknown[]): unknown;
  and(...operands: unknown[]): unknown;
  atMostOne(...operands: unknown[]): unknown;
}

/** The root's dependencies that cannot be met together, if there are any. */
export function culpritsByLogicSolver({ registry, root }: Project): string[] {
  const logic = createRequire(import.meta.url)("logic-solver") as Logic;
  const solver = new logic.Solver();
  const allowed = ({ name, min, max }: Dependency): string[] =>
    range(max - min + 1).map((step) => `${name}@${min + step}`);
  for (const [name, versions] of Object.entries(registry)) {
    solver.require(logic.atMostOne(allowed({ name, min: 0, max: versions.length - 1 })));
    versions.forEach((needs, version) => {
      for (const need of needs) solver.require(logic.or(`-${name}@${version}`, allowed(need)));
    });
  }
  const canMeet = (needs: Dependency[]): unknown =>
    solver.solveAssuming(logic.and(needs.map((need) => logic.or(allowed(need)))));
  if (canMeet(root)) return [];
  let culprits = root;
  for (const need of root) {
    const others = culprits.filter((other) => other !== need);
    if (!canMeet(others)) culprits = others;
  }
  return culprits.map(({ name }) => name);
}
