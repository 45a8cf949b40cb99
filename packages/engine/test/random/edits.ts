// The changes that a random program makes to one object.
import { Bin, choose, hide, isConstant, isObject, KEYS, TAG } from "./values.ts";

export const isEditable = (target) =>
  isObject(target) && !isConstant(target) && (target instanceof Set || !Object.isFrozen(target));

function ofList(target, roll, item, isTree) {
  // A tree has no holes and no aliases, since immer's drafts keep neither.
  const index = isTree ? Math.min(roll(5), target.length) : roll(5);
  const ways = [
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
  ];
  return isTree ? ways.slice(0, -3) : ways;
}

function ofOther(target, roll, item, isTree) {
  const [index, key] = [roll(5), choose(roll, KEYS)];
  if (target instanceof Map) {
    return [
      () => target.set(index, item()),
      () => target.set(isTree ? "a" : item(), index),
      () => target.delete(index),
      () => target.clear(),
    ];
  }
  if (target instanceof Set) {
    return [
      () => target.add(item()),
      () => target.delete([...target][index]),
      () => target.delete(index) && target.add(index),
      () => target.clear(),
    ];
  }
  return [
    () => (target[key] = item()),
    () => (target[key] = item()),
    () => delete target[key],
    () => Object.assign(target, { b: item() }),
  ];
}

function oddWays(target, roll, item, { gainsHidden }) {
  return [
    () => (target[-1 - roll(2)] = item()),
    () => delete target[-1],
    () => (gainsHidden || TAG in target) && (target[TAG] = item()),
    () => (gainsHidden || "hidden" in target) && hide(target, item()),
  ];
}

/** Each is its own inverse, or leaves only the order changed, so a missed one is easily hidden. */
function toggles(target) {
  if (Array.isArray(target)) {
    return [
      () => target.reverse(),
      () => (target.at(-1) === "top" ? target.pop() : target.push("top")),
      () => (target[Math.max(target.length - 1, 0)] = !target.at(-1)),
    ];
  }
  if (target instanceof Map) return [() => target.delete(0) || target.set(0, 0)];
  if (target instanceof Set) return [() => target.delete(0) || target.add(0)];
  return [
    () => (target.a = !target.a),
    () => ("c" in target ? delete target.c : (target.c = 0)),
    () => {
      const { a } = target;
      if ("a" in target && delete target.a) target.a = a;
    },
  ];
}

/** `touch` is told of each object before it changes. */
export function edit(target, roll, item, traits, touch) {
  touch(target);
  if (ArrayBuffer.isView(target)) return roll(2) ? target[roll(3)]++ : target.fill(roll(5));
  if (target instanceof Date) return target.setTime(+target ^ 1);
  if (traits.changesBack) return choose(roll, toggles(target))();
  if (target instanceof Bin && roll(2)) {
    touch(target.items);
    return target.add(item());
  }
  const hasHidden = TAG in target || "hidden" in target;
  const ways =
    traits.isExotic && Object.isExtensible(target) && roll(hasHidden ? 2 : 6) === 0
      ? oddWays(target, roll, item, traits)
      : (Array.isArray(target) ? ofList : ofOther)(target, roll, item, traits.shape === "tree");
  return choose(roll, ways)();
}
