// Picks the newest versions that fit together, or says why none do.
// Run it with: npx jiti examples/version-resolver.ts
import { solve } from "backtrail";
import { constraints, findConflict, type Term } from "backtrail/constraints";

/** By package: the oldest and the newest version that will do. */
type Needs = Record<string, [oldest: number, newest: number]>;

/** By package: what its version 1, 2 and so on needs. */
const REGISTRY: Record<string, Needs[]> = {
  web: [{ http: [1, 1] }, { http: [2, 2] }],
  http: [{ core: [1, 2] }, { core: [3, 3] }],
  orm: [{ core: [1, 2] }, { core: [2, 2], log: [1, 2] }],
  log: [{}, {}],
  core: [{}, {}, {}],
};
const NOT_INSTALLED = 0;

const install = constraints((m, wanted: Needs) => {
  const versions = new Map<string, Term>(
    Object.entries(REGISTRY).map(([name, all]) => [name, m.int(NOT_INSTALLED, all.length)]),
  );
  const each = (needs: Needs) =>
    Object.entries(needs).map(([name, [oldest, newest]]) => ({
      rule: versions.get(name)!.ge(oldest).and(versions.get(name)!.le(newest)),
      text: oldest === newest ? `${name} ${oldest}` : `${name} ${oldest} to ${newest}`,
    }));
  for (const { rule, text } of each(wanted)) m.require(rule, `you asked for ${text}`);
  for (const [name, version] of versions) {
    REGISTRY[name].forEach((needs, index) => {
      for (const { rule, text } of each(needs)) {
        m.require(version.eq(index + 1).implies(rule), `${name} ${index + 1} needs ${text}`);
      }
    });
    m.prefer(version.eq(NOT_INSTALLED), version.times(-1).plus(REGISTRY[name].length + 1));
  }
  return versions;
});

const requests: Needs[] = [
  { web: [1, 2], orm: [1, 2] },
  { web: [2, 2], orm: [1, 2], log: [1, 2] },
];
for (const wanted of requests) {
  const result = solve(install, wanted);
  if (result.status === "optimal") {
    const installed = [...result.answer].filter(([, version]) => version !== NOT_INSTALLED);
    console.log(`Install ${installed.map((entry) => entry.join(" ")).join(", ")}`);
  } else {
    console.log(
      ["No versions fit, because:", ...findConflict(install, wanted).labels].join("\n- "),
    );
  }
}
