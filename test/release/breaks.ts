// Stricter than assignability, which overlooks a lost optional member and a method's narrower argument.
import { GENERIC, type Named, type Shape, type Shapes } from "./shapes.ts";

/** Whether a program reads such a value, supplies it, or only names its type. */
type Use = "reads" | "supplies" | "names";

const OPPOSITE: Record<Use, Use> = { reads: "supplies", supplies: "reads", names: "names" };

const isName = ({ is }: Shape): boolean => is === GENERIC || is?.startsWith('"') === true;
const shortest = (lists: string[][]): string[] | undefined =>
  lists.toSorted((one, other) => one.length - other.length)[0];

function alternatives(all: Shapes, place: number): number[] {
  return all.shapes[place].anyOf?.flatMap((each) => alternatives(all, each)) ?? [place];
}

/** The ways in which a program that was written against `released` could fail to compile today. */
export function breaksBetween(released: Shapes, today: Shapes): string[] {
  const known = new Map<string, string[]>();

  function compare(old: number | null, now: number | null, use: Use): string[] {
    if (old === null || now === null) return [];
    const key = `${old} ${now} ${use}`;
    if (!known.has(key)) {
      // A type that holds itself is taken to fit while it is being compared.
      known.set(key, []);
      known.set(key, compareUnions(old, now, use));
    }
    return known.get(key)!;
  }

  function compareUnions(old: number, now: number, use: Use): string[] {
    const [olds, nows] = [alternatives(released, old), alternatives(today, now)];
    if (olds.length === 1 && nows.length === 1)
      return compareSingle(released.shapes[olds[0]], today.shapes[nows[0]], use);
    const lost = olds.flatMap((one) => {
      const alike = nows.filter((other) => today.shapes[other].is === released.shapes[one].is);
      return shortest((alike.length > 0 ? alike : nows).map((other) => compare(one, other, use)))!;
    });
    if (lost.length > 0 || use !== "reads") return lost;
    // A list of names may grow.
    return nows
      .filter((other) => !isName(today.shapes[other]))
      .filter((other) => olds.every((one) => compare(one, other, use).length > 0))
      .map((other) => ` may now be ${today.shapes[other].is ?? "another object"}`);
  }

  function compareSingle(old: Shape, now: Shape, use: Use): string[] {
    if (old.is === undefined && now.is === undefined) {
      return [
        ...compareMembers(old.members!, now.members!, use, now.isInstance),
        ...compareCalls(old, now, use),
      ];
    }
    // A new type parameter, whose default is held where a function uses the type.
    if (use === "names" && now.is === GENERIC) return [];
    if (use === "supplies" && old.is === undefined && now.within !== undefined)
      return compareSingle(old, today.shapes[now.within], use);
    const isWider =
      now.is === "unknown" ||
      (now.is === "string" && isName(old)) ||
      (old.is === "string" && now.takesStrings) ||
      (old.is === "Array" && now.is === "ReadonlyArray");
    if (old.is !== now.is && !(isWider && use === "supplies"))
      return [` is no longer ${old.is ?? "an object"}`];
    return (now.of ? (old.of ?? []) : []).flatMap((each, index) =>
      index < now.of!.length ? compare(each, now.of![index], use) : [` has lost its item ${index}`],
    );
  }

  function compareMembers(old: Named, now: Named, use: Use, mayGrow = false): string[] {
    const bare = (name: string): string => name.replace(/\?$/, "");
    const changed = Object.entries(old).flatMap(([name, shape]) => {
      if (shape === null) return [];
      const found = [name, bare(name), `${name}?`].find((each) => Object.hasOwn(now, each));
      if (found === undefined) return [`.${bare(name)} is gone`];
      return compare(shape, now[found], use).map((fault) => `.${bare(name)}${fault}`);
    });
    const isKnown = (name: string): boolean =>
      Object.hasOwn(old, name) || Object.hasOwn(old, `${name}?`);
    const added = Object.keys(use === "supplies" && !mayGrow ? now : {}).filter(
      (name) => !name.endsWith("?") && !isKnown(name),
    );
    return [...changed, ...added.map((name) => `.${name} is new and required`)];
  }

  function compareCalls(old: Shape, now: Shape, use: Use): string[] {
    return (old.calls ?? []).flatMap((one) => {
      const tries = (now.calls ?? []).map((other) => [
        ...(use === "reads" && other.needs > one.needs ? ["() needs more arguments"] : []),
        ...one.takes.flatMap((each, index) =>
          (index < other.takes.length
            ? compare(each, other.takes[index], OPPOSITE[use])
            : [" is gone"]
          ).map((fault) => `(argument ${index + 1})${fault}`),
        ),
        ...compare(one.gives, other.gives, use).map((fault) => `()${fault}`),
      ]);
      return shortest(tries) ?? [" cannot be called"];
    });
  }

  const kinds = [
    ["values", "reads"],
    ["types", "names"],
  ] as const;
  const breaks = kinds.flatMap(([kind, use]) =>
    Object.entries(released[kind]).flatMap(([name, shape]) =>
      (name in today[kind] ? compare(shape, today[kind][name], use) : [" is gone"]).map(
        (fault) => name + fault,
      ),
    ),
  );
  return [...new Set(breaks)];
}

/** The breaks that have no upgrade step, and the excuses that name no step or match no break. */
export function unexcused(
  breaks: string[],
  excuses: Record<string, RegExp[]>,
  changelog: string,
): string[] {
  const patterns = Object.values(excuses).flat();
  const lines = changelog.split(/\r?\n/);
  return [
    ...breaks.filter((line) => !patterns.some((pattern) => pattern.test(line))),
    ...Object.keys(excuses)
      .filter((step) => !lines.includes(`### ${step}`))
      .map((step) => `CHANGELOG.md has no step "${step}"`),
    ...patterns
      .filter((pattern) => !breaks.some((line) => pattern.test(line)))
      .map((pattern) => `${pattern} excuses nothing`),
  ];
}
