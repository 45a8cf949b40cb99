// Random programs that mutate nested state, and an oracle that runs them as plain JavaScript.

function dice(seed) {
  let word = Math.imul(seed + 1, 0x9e3779b1);
  return (sides) => {
    word = Math.imul(word ^ (word >>> 15), 0x85ebca6b) + 0x6d2b79f5;
    return ((word ^ (word >>> 13)) >>> 4) % sides;
  };
}

class Bin {
  load = 0;
  items = [];
  add(item) {
    this.load++;
    this.items.push(item);
  }
}

const TAG = Symbol("tag");
const SCALARS = [0, -0, 1, 2, 7, 0.5, NaN, 2 ** 31, "a", "", null, undefined, true, 5n];
const KEYS = ["a", "b", "c", "0", "5", "-1"];
const isObject = (value) => typeof value === "object" && value !== null;
/** Constants are there to be compared, so programs leave them alone. */
const isConstant = (value) => isObject(value) && Object.hasOwn(value, "constant");
const list = (length, make) => Array.from({ length }, (_, index) => make(index));

function value(roll, depth, exotic) {
  const inner = () => value(roll, depth - 1, exotic);
  if (depth <= 0) return SCALARS[roll(SCALARS.length)];
  const makers = [
    () => SCALARS[roll(SCALARS.length)],
    () => list(roll(4), inner),
    () => list(roll(4), inner),
    () => Object.fromEntries(list(roll(4), () => [KEYS[roll(KEYS.length)], inner()])),
    () => new Set(list(roll(4), inner)),
    () => new Map(list(roll(3), () => [roll(3) ? roll(4) : inner(), inner()])),
    () => new (roll(2) ? Uint8Array : Float64Array)(1 + roll(3)),
    () => new Date(roll(9)),
    () => new Bin(),
    () => Object.assign(Object.create(null), { a: inner() }),
    () => ({
      items: [inner()],
      get size() {
        return this.items?.length;
      },
    }),
  ];
  return makers[roll(exotic ? makers.length : 6)]();
}

function large(roll) {
  return [
    () => list(20, () => list(20, () => 0)),
    () => list(300, (index) => index),
    () => list(100, (id) => ({ id, tags: [id] })),
    () => new Map(list(150, (key) => [key, key % 50 ? key : [key]])),
    () => new Set(list(300, (member) => member)),
    () => ({ inner: list(300, (index) => index % 3), small: [] }),
  ][roll(6)]();
}

/** One child, found as programs find them. */
function child(object, roll) {
  if (Array.isArray(object)) return object[roll(Math.min(object.length, 4) + 1)];
  if (object instanceof Map)
    return roll(2) ? object.get(roll(4)) : [...object].at(roll(2))?.[roll(2)];
  if (object instanceof Set) return [...object].at(roll(3) - 1);
  return Object.values(object).at(roll(3) - 1);
}

function pick(state, roll) {
  let found = state[["a", "b", "c"][roll(3)]];
  for (let steps = roll(3); steps > 0 && isObject(found) && !isConstant(found); steps--) {
    const next = child(found, roll);
    if (isObject(next)) found = next;
  }
  return found;
}

function mutate(target, roll, item, exotic) {
  const index = roll(5);
  const key = KEYS[roll(KEYS.length)];
  if (ArrayBuffer.isView(target)) return roll(2) ? target[index]++ : target.fill(index);
  if (target instanceof Date) return target.setTime(+target + 1);
  if (
    target instanceof Bin &&
    Array.isArray(target.items) &&
    Object.isExtensible(target.items) &&
    roll(2)
  ) {
    return target.add(item());
  }
  const ways = Array.isArray(target)
    ? [
        () => target.push(item()),
        () => target.pop(),
        () => target.shift(),
        () => target.unshift(item()),
        () => (target[index] = item()),
        () => (target[index] = item()),
        () => target.splice(index, 1, item(), item()),
        () => target.reverse(),
        () => target.sort((one, other) => isObject(one) - isObject(other)),
        () => (target.length = index),
        () => target.fill(item(), index, index + 2),
        () => target.copyWithin(0, 1, 3),
        () => Reflect.deleteProperty(target, index),
      ]
    : target instanceof Map
      ? [
          () => target.set(index, item()),
          () => target.set(item(), index),
          () => target.delete(index),
          () => target.clear(),
        ]
      : target instanceof Set
        ? [
            () => target.add(item()),
            () => target.delete([...target][index]),
            () => target.delete(index) && target.add(index),
            () => target.clear(),
          ]
        : [
            () => (target[key] = item()),
            () => (target[key] = item()),
            () => delete target[key],
            () => Object.assign(target, { b: item() }),
          ];
  const oddWays = [
    () => (target[-1 - roll(2)] = item()),
    () => delete target[-1],
    () => (target[TAG] = item()),
    () =>
      Object.defineProperty(target, "hidden", {
        value: item(),
        configurable: true,
        writable: true,
      }),
  ];
  const chosen = exotic && roll(8) === 0 ? oddWays : ways;
  return chosen[roll(chosen.length)]();
}

/** All that can be seen of a value: order, holes, sharing, classes, and which constants it holds. */
export function describe(root, constants = []) {
  const seen = new Map();
  const text = (value) => {
    if (!isObject(value)) return Object.is(value, -0) ? "-0" : `${typeof value}:${String(value)}`;
    if (isConstant(value)) return `constant ${constants.indexOf(value)}`;
    if (seen.has(value)) return `@${seen.get(value)}`;
    seen.set(value, seen.size);
    const inside =
      value instanceof Date
        ? [+value]
        : value instanceof Map
          ? [...value].flat()
          : value instanceof Set
            ? [...value]
            : [];
    const properties = Reflect.ownKeys(value).map((key) => {
      const { get, value: held } = Object.getOwnPropertyDescriptor(value, key);
      return `${String(key)}=${get ? `get ${String(value[key])}` : text(held)}`;
    });
    return `${value.constructor?.name}(${inside.map(text).join()}){${properties.join()}}`;
  };
  return text(root);
}

function hash(text) {
  let word = 0;
  for (let at = 0; at < text.length; at++) word = (Math.imul(word, 31) + text.charCodeAt(at)) | 0;
  return word >>> 8;
}

/** A new copy of the program with this seed: a problem, its input, and its module's constants. */
export function program(seed) {
  const roll = dice(seed);
  const [exotic, isLarge, isLazy, fromInput] = [4, 40, 6, 3].map((sides) => roll(sides) === 0);
  // Most are small, so that very many can be tried.
  const isDeep = roll(25) === 0;
  const depth = isDeep ? 5 : 2 + roll(2);
  const constants = [
    { constant: 0 },
    { constant: 0, tags: [] },
    Object.freeze({ constant: 0 }),
    { constant: 0 },
  ];
  const made = (roll, isFirst) =>
    isFirst && isLarge ? large(roll) : [value(roll, 2, exotic), value(roll, 1, exotic)];
  const input = { constants: constants.slice(2), given: made(dice(seed + 1), false) };
  const look = ({ a, b, c }) => describe([a, b, c], constants);
  const choices = (state) => {
    const roll = dice(state.way);
    return list(2 + Number(roll(4) === 0), (index) =>
      roll(3) ? index : { index, parts: [pick(state, roll)] },
    );
  };
  const problem = {
    initial({ given }) {
      const roll = dice(seed + 2);
      const a = made(roll, true);
      const b = fromInput ? (roll(2) ? given : [...given]) : made(roll, false);
      return { depth: 0, way: seed, a, b, c: [null, a, [constants[0], constants[2]]][roll(3)] };
    },
    ...(isLazy
      ? {
          *lazyMoves(state) {
            yield* choices(state);
          },
        }
      : { moves: (state, offer) => choices(state).forEach((move) => offer(move)) }),
    apply(state, move) {
      state.way = (Math.imul(state.way, 31) + (move.index ?? move) + 1) | 0;
      state.depth++;
      const roll = dice(state.way);
      const item = () => {
        const kind = roll(8);
        if (kind === 0) return constants[roll(4)];
        if (kind === 1) return pick(state, roll);
        return kind === 2 ? Object.freeze([roll(3)]) : value(roll, kind > 5 ? 2 : 0, exotic);
      };
      for (let edits = 1 + roll(3); edits > 0; edits--) {
        const target = move.parts && roll(2) ? move.parts[0] : pick(state, roll);
        const isFree =
          isObject(target) &&
          !isConstant(target) &&
          (ArrayBuffer.isView(target) || !Object.isFrozen(target));
        if (isFree && roll(6) > 0) mutate(target, roll, item, exotic);
        else
          state[["b", "c"][roll(2)]] =
            Array.isArray(target) && roll(2) ? [...target, item()] : [item()];
      }
      if (roll(12) === 0) return false;
    },
    isGoal: (state) => state.depth === depth,
    answer: look,
    minimize: { score: (state) => hash(look(state)), scoreBound: () => -1 },
  };
  return { problem, input, constants };
}

/** Nothing is restored: each path is made from the start, on a new copy of the program. */
export function bruteForce(seed) {
  const found = [];
  const visit = (path) => {
    const { problem, input } = program(seed);
    const state = problem.initial(input);
    const offered = () => {
      const moves = [...(problem.lazyMoves?.(state) ?? [])];
      problem.moves?.(state, (move) => moves.push(move));
      return moves;
    };
    if (path.some((index) => problem.apply(state, offered()[index]) === false)) return;
    if (problem.isGoal(state))
      found.push({ answer: problem.answer(state), cost: problem.minimize.score(state) });
    else offered().forEach((_, index) => visit([...path, index]));
  };
  visit([]);
  return found;
}
