// Random values for the random programs, and how a program finds its way in them.

export function dice(...seeds) {
  let word = 0;
  const roll = (sides) => {
    word = Math.imul(word ^ (word >>> 15), 0x85ebca6b) + 0x6d2b79f5;
    return ((word ^ (word >>> 13)) >>> 4) % sides;
  };
  for (const seed of seeds) {
    word ^= Math.imul(seed + 1, 0x9e3779b1);
    roll(1);
  }
  return roll;
}

export class Bin {
  load = 0;
  items = [];
  add(item) {
    this.load++;
    this.items.push(item);
  }
}

export const TAG = Symbol("tag");
export const KEYS = ["a", "b", "c", "0", "5", "-1"];
const SCALARS = [0, 1, 2, 7, 0.5, NaN, 2 ** 31, "a", "", null, undefined, true, 5n, -0];

export const choose = (roll, choices) => choices[roll(choices.length)];
export const list = (length, make) => Array.from({ length }, (_, index) => make(index));
export const isObject = (value) => typeof value === "object" && value !== null;
/** Constants are there to be compared, so programs leave them alone. */
export const isConstant = (value) => isObject(value) && Object.hasOwn(value, "constant");
export const isBulk = (value) => isObject(value) && Object.hasOwn(value, "bulk");
export const hide = (object, value) =>
  Object.defineProperty(object, "hidden", { value, configurable: true, writable: true });

export function value(roll, depth, traits) {
  // immer takes -0 for 0, and makes no drafts of a Map's keys.
  const isTree = traits.shape === "tree";
  const scalar = () => SCALARS[roll(SCALARS.length - Number(isTree))];
  if (depth <= 0) return scalar();
  const inner = () => value(roll, depth - 1, traits);
  const key = () => (isTree || roll(3) ? roll(4) : inner());
  const makers = [
    scalar,
    () => list(roll(4), inner),
    () => list(roll(4), inner),
    () => Object.fromEntries(list(roll(4), () => [choose(roll, KEYS), inner()])),
    () => new Set(list(roll(4), inner)),
    () => new Map(list(roll(3), () => [key(), inner()])),
    () => new (roll(2) ? Uint8Array : Float64Array)(1 + roll(3)),
    () => new Date(roll(9)),
    () => new Bin(),
    () => Object.assign(Object.create(null), { a: inner() }),
    () => ({
      items: [inner()],
      get size() {
        return this.items.length;
      },
    }),
    () => (roll(2) ? { [TAG]: inner() } : hide({}, inner())),
    // Freezing goes one level deep, and not into a Set's members at all.
    () => Object.freeze(roll(2) ? [inner()] : new Set([inner()])),
  ];
  return makers[roll(traits.isExotic ? makers.length : 6)]();
}

/** A container of hundreds, which programs edit like any other. */
export function wide(roll) {
  return choose(roll, [
    () => list(20, () => list(20, () => 0)),
    () => list(300, (index) => index),
    () => list(100, (id) => ({ id, tags: [id] })),
    () => new Map(list(150, (key) => [key, key % 50 ? key : [key]])),
    () => new Set(list(300, (member) => member)),
    () => ({ inner: list(300, (index) => index % 3), small: [] }),
  ])();
}

const cell = (id) => ({ id, a: [] });
const BULKS = {
  list: [() => list(1500, cell), (all, id) => all[id * 749]],
  grid: [() => list(40, () => list(40, cell)), (all, id) => all[id * 19][39 - id]],
  map: [() => new Map(list(1500, (id) => [id, cell(id)])), (all, id) => all.get(id * 749)],
  chain: [
    () => list(1000, cell).reduce((rest, first) => ({ first, rest }), null),
    (all, id) => list(id * 50, Number).reduce(({ rest }) => rest, all).first,
  ],
};

/** Thousands of objects, of which programs edit only the three `spots`. */
export function bulk(roll) {
  const name = choose(roll, Object.keys(BULKS));
  return { bulk: name, all: BULKS[name][0]() };
}

export const spots = ({ bulk, all }) => list(3, (id) => BULKS[bulk][1](all, id));

function child(object, roll) {
  if (Array.isArray(object)) return object[roll(Math.min(object.length, 4) + 1) - 1];
  if (object instanceof Map)
    return roll(2) ? object.get(roll(4)) : [...object].at(roll(2))?.[roll(2)];
  if (object instanceof Set) return [...object].at(roll(3) - 1);
  return object[TAG] ?? object.hidden ?? Object.values(object).at(roll(3) - 1);
}

/** `found` itself, or an object a few steps below it. */
export function descend(found, roll) {
  for (let steps = roll(3); isObject(found) && !isConstant(found); steps--) {
    if (isBulk(found)) found = choose(roll, spots(found));
    if (steps === 0) break;
    const next = child(found, roll);
    if (isObject(next)) found = next;
  }
  return found;
}
