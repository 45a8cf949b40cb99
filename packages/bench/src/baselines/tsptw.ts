import type { problem } from "backtrail/problems/tsptw";

/** The plugin's own tightened windows, arcs and bound, so that both sides search the same model. */
export type TsptwTables = Parameters<typeof problem.initial>[0];

// A state is a row of 32-bit words: these, then the set of unvisited nodes.
const AT = 0;
const TIME = 1;
const COST = 2;
const PRICES = 3;
const PARENT = 4;
/** The next state with the same node and set, or `DOMINATED`. Row 0 stands for none. */
const NEXT = 5;
const HASH = 6;
const SET = 7;
const DOMINATED = -1;

/** A* with a Pareto list of time and cost for each node and set. Times are whole and below 2^20. */
export function solveTsptw(tables: TsptwTables): { cost: number; tour: number[]; nodes: number } {
  const { size, end, successors, travel, shortest, earliest, latest, farthest, original } = tables;
  const { prices, grain, firstTail, deadlines, costs } = tables.bound;
  const words = Math.ceil(size / 32);
  const width = SET + words;
  const child = new Int32Array(words);
  let rows = new Int32Array(1024 * width);
  let rowsUsed = width;
  let slots = new Int32Array(1024);
  let keys = 0;
  let priorities = new Float64Array(1024);
  let queue = new Int32Array(1024);
  let queued = 0;

  function push(row: number, priority: number): void {
    if (queued === queue.length) {
      const [oldQueue, oldPriorities] = [queue, priorities];
      (queue = new Int32Array(2 * queued)).set(oldQueue);
      (priorities = new Float64Array(2 * queued)).set(oldPriorities);
    }
    let hole = queued++;
    for (let above = (hole - 1) >> 1; hole > 0 && priorities[above] > priority;) {
      queue[hole] = queue[above];
      priorities[hole] = priorities[above];
      hole = above;
      above = (hole - 1) >> 1;
    }
    queue[hole] = row;
    priorities[hole] = priority;
  }

  function pop(): number {
    const first = queue[0];
    const priority = priorities[--queued];
    let hole = 0;
    for (let below = 1; below < queued; below = 2 * hole + 1) {
      if (below + 1 < queued && priorities[below + 1] < priorities[below]) below++;
      if (priorities[below] >= priority) break;
      queue[hole] = queue[below];
      priorities[hole] = priorities[below];
      hole = below;
    }
    queue[hole] = queue[queued];
    priorities[hole] = priority;
    return first;
  }

  function growSlots(): void {
    const old = slots;
    slots = new Int32Array(2 * old.length);
    for (let index = 0; index < old.length; index++) {
      if (old[index] === 0) continue;
      let slot = rows[old[index] + HASH] & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = old[index];
    }
  }

  /** Adds the state with the set in `child`, unless it is hopeless or dominated. */
  function add(at: number, time: number, cost: number, priceSum: number, parent: number): void {
    let [low, high] = [firstTail[at], firstTail[at + 1]];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (deadlines[middle] >= time) low = middle + 1;
      else high = middle;
    }
    if (low === firstTail[at]) return;
    const bound = Math.max(0, Math.ceil(costs[low - 1] + priceSum * grain));

    let hash = Math.imul(at + 1, 0x9e3779b1);
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ child[word], 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    let slot = hash & (slots.length - 1);
    for (let head = slots[slot]; head !== 0; head = slots[slot]) {
      if (rows[head + HASH] === hash && rows[head + AT] === at) {
        let word = 0;
        while (word < words && rows[head + SET + word] === child[word]) word++;
        if (word === words) break;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    if (slots[slot] === 0) keys++;
    for (let rival = slots[slot], before = 0; rival !== 0;) {
      if (rows[rival + TIME] <= time && rows[rival + COST] <= cost) return;
      const after = rows[rival + NEXT];
      if (time <= rows[rival + TIME] && cost <= rows[rival + COST]) {
        rows[rival + NEXT] = DOMINATED;
        if (before === 0) slots[slot] = after;
        else rows[before + NEXT] = after;
      } else before = rival;
      rival = after;
    }

    if (rowsUsed === rows.length) {
      const old = rows;
      (rows = new Int32Array(2 * rowsUsed)).set(old);
    }
    const row = rowsUsed;
    rowsUsed += width;
    rows[row + AT] = at;
    rows[row + TIME] = time;
    rows[row + COST] = cost;
    rows[row + PRICES] = priceSum;
    rows[row + PARENT] = parent;
    rows[row + NEXT] = slots[slot];
    rows[row + HASH] = hash;
    for (let word = 0; word < words; word++) rows[row + SET + word] = child[word];
    slots[slot] = row;
    if (2 * keys > slots.length) growSlots();
    // Of two equal totals, the one with less still to come goes first.
    push(row, (cost + bound) * 2 ** 20 + bound);
  }

  function reachesAll(node: number, time: number): boolean {
    const safe = time + farthest[node];
    for (let word = 0; word < words; word++) {
      for (let bits = child[word]; bits !== 0; bits &= bits - 1) {
        const other = word * 32 + 31 - Math.clz32(bits & -bits);
        if (latest[other] >= safe) return true;
        if (time + shortest[node * size + other] > latest[other]) return false;
      }
    }
    return true;
  }

  for (let node = 1; node < size; node++) child[node >> 5] |= 1 << node;
  add(
    0,
    earliest[0],
    0,
    prices.reduce((sum, price) => sum + price, 0),
    0,
  );
  for (let nodes = 0; queued > 0;) {
    const row = pop();
    if (rows[row + NEXT] === DOMINATED) continue;
    const at = rows[row + AT];
    const cost = rows[row + COST];
    if (at === end) {
      const tour = [];
      for (let step = row; step !== 0; step = rows[step + PARENT])
        tour.push(original[rows[step + AT]]);
      return { cost, tour: tour.reverse(), nodes };
    }
    nodes++;
    for (let word = 0; word < words; word++) child[word] = rows[row + SET + word];
    for (let word = 0; word < words; word++) {
      for (let bits = child[word] & successors[at * words + word]; bits !== 0; bits &= bits - 1) {
        const next = word * 32 + 31 - Math.clz32(bits & -bits);
        const length = travel[at * size + next];
        const start = Math.max(earliest[next], rows[row + TIME] + length);
        if (start > latest[next]) continue;
        child[word] ^= 1 << next;
        if (reachesAll(next, start))
          add(next, start, cost + length, rows[row + PRICES] - prices[next], row);
        child[word] ^= 1 << next;
      }
    }
  }
  throw new Error("no tour is on time");
}
