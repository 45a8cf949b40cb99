// Random programs that are right as plain recursion: they change only objects that are new, or that
// the state or the move led to before `apply`.
//
// `path` spells the moves so far, and decides what is changed. `place` decides the moves, costs and
// goals, so it is a sound key, which several paths share. The objects decide nothing: callbacks
// report what they see to `spy`, so that any question shows any difference.
import { edit, isEditable } from "./random/edits.ts";
import { describe } from "./random/sight.ts";
import { bulk, choose, descend, dice, list, value, wide } from "./random/values.ts";

/** A long program's first branch has 4,095 states and no goal. Its places are negative. */
const BARREN_DEPTH = 12;
const FIELDS = ["a", "b", "c"];
const START = { path: 0, place: 0, lateness: 0 };

export const positionOf = (state, data) => data.ledger ?? state;
export const indexOf = (move) => move.index ?? move;
export const pathAfter = (path, index) => 4 * path + index + 1;
export const nameOf = (path) =>
  path === 0 ? "root" : `${nameOf((path - 1) >> 2)}.${(path - 1) & 3}`;

/** A new copy of a program. `step` is its `apply`, with a way to hear of each object that changes. */
export function program(seed, traits, spy = () => {}) {
  const { shape, size, backDoor } = traits;
  const isTree = shape === "tree";
  const pair = (roll) => [value(roll, 2, traits), value(roll, 1, traits)];
  const constants = [{ constant: 0 }, { constant: 0, tags: [] }, Object.freeze({ constant: 0 })];
  const shared = backDoor === "module" ? pair(dice(seed, 1)) : null;

  function makeInput(which) {
    const roll = dice(seed, 2, which);
    return {
      salt: roll(2 ** 20),
      when: traits.inputs[which],
      landmark: constants[2],
      given: size === "large" ? bulk(roll) : pair(roll),
      tokens: list(isTree ? 0 : 3, (index) => ({ index, a: value(roll, 1, traits) })),
      ledger: traits.hasLedger ? { ...START } : null,
      bytes: traits.bytes === "input" ? new Uint8Array(2) : null,
    };
  }

  function initial(data) {
    const roll = dice(seed, 3);
    const bytes = traits.bytes === "own" ? new Uint8Array(2) : data.bytes;
    const state = { ...(data.ledger ? {} : START), depth: 0, a: 0, b: 0, c: null, bytes };
    if (shape === "flat") return state;
    state.a = size === "wide" ? wide(roll) : pair(roll);
    const mayCopy = size !== "large" && roll(2);
    state.b = !traits.holdsInput ? pair(roll) : mayCopy ? [...data.given] : data.given;
    state.c = choose(roll, [null, [constants[0], data.landmark], isTree ? [] : state.a]);
    const cells = backDoor === "factory" ? pair(roll) : null;
    const kept = { data: data.given, module: shared, factory: { cells, reach: () => cells } };
    return { ...state, kept: kept[backDoor] ?? null };
  }

  /** One text for the state and the input shows which objects they share. A reducer shares none. */
  function look({ a, b, c, kept, bytes }, data, move) {
    const rest = isTree ? {} : { kept, bytes, shared, move, data };
    return describe({ a, b, c, ...rest }, constants);
  }
  const report = (state, data) => spy(positionOf(state, data).path, -1, look(state, data));
  const pick = (state, roll) => descend(state[choose(roll, FIELDS)], roll);
  const placeOf = (state, data) => positionOf(state, data).place;
  const luck = (state, data, index, sides) => dice(data.salt, placeOf(state, data), index)(sides);
  const isBarren = (state, data, index) =>
    placeOf(state, data) < 0 || (size === "long" && state.depth === 0 && index === 0);

  function width(state, data) {
    if (placeOf(state, data) < 0) return state.depth < BARREN_DEPTH ? 2 : 0;
    return state.depth === traits.depth ? 0 : 2 + Number(luck(state, data, -1, 4) === 0);
  }

  function moveAt(state, data, index) {
    const move = bareMove(state, data, index);
    return data.ledger ? { index, ledger: data.ledger, a: move } : move;
  }

  function bareMove(state, data, index) {
    if (isBarren(state, data, index)) return index;
    if (traits.isNosy && index > 0) report(state, data);
    const roll = dice(data.salt, positionOf(state, data).path, index, 4);
    if (isTree) return roll(3) ? index : { index };
    return choose(roll, [
      () => index,
      () => index,
      () => data.tokens[index],
      () => ({ index, a: value(roll, 1, traits) }),
      () => ({ index, a: pick(state, roll) }),
      () => Object.freeze({ index, a: descend(data.given, roll) }),
    ])();
  }

  function change(state, move, data, touch) {
    // The same edit at every node changes back what a sibling or the parent did.
    const roll = traits.changesBack
      ? dice(data.salt)
      : dice(data.salt, positionOf(state, data).path);
    const item = () => {
      const kind = roll(10);
      if (kind === 0) return choose(roll, constants);
      if (kind < 3 && !isTree) return kind === 1 ? pick(state, roll) : move;
      return value(roll, kind > 7 ? 2 : 0, traits);
    };
    const find = () => {
      const route = isTree ? 0 : roll(5);
      if (route === 1 && backDoor !== "none") {
        const door = backDoor === "factory" ? state.kept.reach() : (shared ?? data.given);
        return [descend(door, roll), backDoor];
      }
      const isByMove = typeof move === "object" && !isTree && (route > 2 || shape === "flat");
      return isByMove ? [descend(move, roll), "move"] : [pick(state, roll), "state"];
    };
    // All are found first, so one edit may take the next one's object out of the state.
    for (const [target, route] of list(1 + roll(3), find)) {
      if (isEditable(target) && roll(6) > 0) {
        edit(target, roll, item, traits, (object) => touch(object, route));
      } else if (traits.stores) {
        const [field, added] = [choose(roll, ["b", "c"]), item()];
        if (Array.isArray(target) && !isTree && roll(2)) state[field] = [...target, added];
        else state[field] = roll(2) || ArrayBuffer.isView(added) ? [added] : added;
      }
    }
    if (state.bytes && roll(2)) edit(state.bytes, roll, item, traits, touch);
    // It comes last, since nothing led to this object before, so it may not change yet.
    if (traits.stores && !isTree && roll(6) === 0) state.c = [descend(data.given, roll)];
  }

  function step(state, move, data, touch) {
    const [index, position] = [indexOf(move), move.ledger ?? state];
    if (traits.isNosy && !isTree) spy(position.path, index, look(state, data, move));
    const barren = isBarren(state, data, index);
    const isDead = !barren && luck(state, data, index, 12) === 0;
    if (move.ledger) touch(position, "move");
    if (position.lateness === state.depth && index === width(state, data) - 1) position.lateness++;
    state.depth++;
    position.path = pathAfter(position.path, index);
    position.place = barren ? -position.path : position.place + 16 + index;
    const isDue = {
      always: true,
      deep: state.depth === traits.depth,
      "last branch": position.lateness > 0,
      "last twig": position.lateness > 1,
    }[data.when];
    if (isDue && !barren) change(state, move, data, touch);
    else if (traits.grows && Array.isArray(state.a)) {
      touch(state.a, "state");
      state.a.push(index);
    }
    return isDead ? false : undefined;
  }

  const objectives = {
    cost: {
      cost(state, move, data) {
        if (traits.isNosy) report(state, data);
        return isBarren(state, data, indexOf(move)) ? 0 : 1 + luck(state, data, indexOf(move), 5);
      },
      remainingBound: () => 0,
    },
    score: { score: (state, data) => luck(state, data, -2, 9), scoreBound: () => -1 },
  };
  const keys = {
    place: ["place"],
    objects: ["place", "b", "c"],
    function: ({ place, b }) => [place, b],
  };
  const problem = {
    initial,
    ...(traits.isLazy
      ? {
          *lazyMoves(state, data) {
            for (let index = 0; index < width(state, data); index++)
              yield moveAt(state, data, index);
          },
        }
      : {
          moves(state, offer, data) {
            for (let index = 0, end = width(state, data); index < end; index++)
              offer(moveAt(state, data, index));
          },
        }),
    apply: (state, move, data) => step(state, move, data, () => {}),
    isGoal(state, data) {
      if (placeOf(state, data) < 0 || state.depth < traits.depth) return false;
      report(state, data);
      return luck(state, data, -3, 8) > 0;
    },
    answer: (state, _, data) => ({
      path: positionOf(state, data).path,
      text: look(state, data),
      objects: traits.answersWithObjects ? [state.a, state.b, state.c] : null,
    }),
    minimize: objectives[traits.objective],
    key: keys[traits.key],
  };
  return { problem, step, makeInput, globals: [constants, shared] };
}
