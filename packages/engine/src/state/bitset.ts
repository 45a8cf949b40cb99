function create(size: number): Uint32Array {
  return new Uint32Array(Math.ceil(size / 32));
}

function full(size: number): Uint32Array {
  const set = create(size).fill(0xffffffff);
  if (size % 32 !== 0) set[set.length - 1] >>>= 32 - (size % 32);
  return set;
}

function has(set: Uint32Array, member: number): boolean {
  return (set[member >>> 5] & (1 << member)) !== 0;
}

function add(set: Uint32Array, member: number): void {
  // A typed array ignores a write past its end, which would lose the member in silence.
  if (member >>> 5 >= set.length) throw outside(set, member);
  set[member >>> 5] |= 1 << member;
}

function outside(set: Uint32Array, member: number): RangeError {
  return new RangeError(`${member} does not fit a bitset of 0 to ${set.length * 32 - 1}`);
}

function remove(set: Uint32Array, member: number): void {
  set[member >>> 5] &= ~(1 << member);
}

function size(set: Uint32Array): number {
  let members = 0;
  for (let index = 0; index < set.length; index++) {
    let bits = set[index] | 0;
    bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    members += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return members;
}

function isEmpty(set: Uint32Array): boolean {
  for (let index = 0; index < set.length; index++) if (set[index] !== 0) return false;
  return true;
}

function next(set: Uint32Array, from: number): number {
  let mask = -1 << from;
  for (let index = from >>> 5; index < set.length; index++) {
    const bits = set[index] & mask;
    if (bits !== 0) return (index << 5) + 31 - Math.clz32(bits & -bits);
    mask = -1;
  }
  return -1;
}

function toArray(set: Uint32Array): number[] {
  const members: number[] = [];
  for (let member = next(set, 0); member >= 0; member = next(set, member + 1)) members.push(member);
  return members;
}

/**
 * Sets of small whole numbers, 32 to a word: a state's field that is cheap to save and to key.
 *
 * @example
 * const visited = bitset.create(100);
 * bitset.add(visited, 42);
 * bitset.toArray(visited); // [42]
 */
export const bitset = {
  /** An empty set with room for 0 to `size - 1`. */
  create,
  /** The set of 0 to `size - 1`. */
  full,
  has,
  add,
  remove,
  size,
  isEmpty,
  /** The least member that is at least `from`, or -1. */
  next,
  toArray,
} as const;
