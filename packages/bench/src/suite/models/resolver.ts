import { constraints } from "backtrail/constraints";
import type { Dependency, Project } from "../../baselines/logic-solver.ts";
import { range, seeded } from "../../shared/seeded.ts";

/** 200 packages of 10 versions. In a broken one, "web" and "orm" disagree two levels down. */
export function makeProject(seed: number, isBroken: boolean): Project {
  const random = seeded(seed);
  const below = (count: number): number => Math.floor(random() * count);
  const registry: Project["registry"] = {};
  for (const own of range(200)) {
    const needed =
      own < 185 ? [...new Set(range(1 + below(4)).map(() => own + 1 + below(199 - own)))] : [];
    registry[`p${own}`] = range(10).map((version) =>
      needed
        .filter(() => random() < 0.9)
        .map((other) => ({
          name: `p${other}`,
          min: Math.max(0, version - 2 - below(4)),
          max: random() < 0.25 ? Math.min(9, version + below(3)) : 9,
        })),
    );
  }
  const need = (name: string, min = 0, max = 9): Dependency => ({ name, min, max });
  const root = range(15).map((index) => need(`p${3 * index}`, 3));
  if (!isBroken) return { registry, root };
  const added = {
    core: [],
    web: [need("http")],
    http: [need("core", 0, 4)],
    orm: [need("sql")],
    sql: [need("core", 5)],
  };
  for (const [name, needs] of Object.entries(added)) registry[name] = range(10).map(() => needs);
  return { registry, root: [...root, need("web"), need("orm")] };
}

const ABSENT = -1;

export const resolver = constraints((m, { registry, root }: Project) => {
  const versions = Object.fromEntries(
    Object.entries(registry).map(([name, all]) => [name, m.int(ABSENT, all.length - 1)]),
  );
  const met = ({ name, min, max }: Dependency) =>
    versions[name].ge(min).and(versions[name].le(max));
  for (const [name, all] of Object.entries(registry)) {
    all.forEach((needs, version) =>
      m.require(versions[name].eq(version).implies(m.and(needs.map(met)))),
    );
  }
  for (const dependency of root) m.require(met(dependency), dependency.name);
  return versions;
});

export function isResolved({ registry, root }: Project, versions: Record<string, number>): boolean {
  const needs = Object.entries(versions).flatMap(
    ([name, version]) => registry[name][version] ?? [],
  );
  return [...root, ...needs].every(
    ({ name, min, max }) => versions[name] >= min && versions[name] <= max,
  );
}
