import type { Random } from "backtrail";
import { lastAtMost } from "../../core/sorted.ts";
import type { Evaluator } from "../graph/evaluator.ts";
import type { Variable } from "../graph/graph.ts";
import type { Cell } from "./cells.ts";
import type { Group } from "./groups.ts";
import { Repairs } from "./repairs.ts";

/** In a domain with more values, a variable mostly moves to one nearby. */
const MOST_UNORDERED = 64;
const LONGEST_BLOCK = 6;
const WIDEST_WINDOW = 3;
/** So many members of a group are looked at for one that suits. */
const MOST_SCANNED = 64;
const LONGEST_CHAIN = 3;
const LONGEST_KEMPE = 24;
/** So many of a variable's groups compete for a move. */
const MOST_RIVALS = 4;

const [CHANGE, SWAP, SWAP_BLOCK, FILL, SWAP_WINDOWS, KEMPE] = [0, 1, 2, 3, 4, 5];
/** Those, and a chain. */
export const MOVE_KINDS = 7;

/** The ways to change an assignment. Each sets some variables, and is false if it came to nothing. */
export class Moves {
  private readonly evaluator: Evaluator;
  private readonly variables: readonly Variable[];
  private readonly groups: readonly Group[][];
  private readonly random: Random;
  private readonly repairs: Repairs;
  /** The variable in each cell, and the cell of each variable. */
  private readonly grid: Int32Array;
  private readonly cellOf: Int32Array;
  /** The group that the move in hand was drawn from. */
  private drawn: Group | undefined;

  constructor(evaluator: Evaluator, cells: readonly Cell[], groups: Group[][], random: Random) {
    this.evaluator = evaluator;
    this.variables = evaluator.graph.variables;
    this.groups = groups;
    this.random = random;
    this.repairs = new Repairs(evaluator, random);
    this.grid = Int32Array.from(cells, ({ variable }) => variable);
    this.cellOf = new Int32Array(this.variables.length);
    this.grid.forEach((variable, cell) => variable >= 0 && (this.cellOf[variable] = cell));
  }

  make(kind: number, variable: number): boolean {
    if (kind === CHANGE) return this.change(variable);
    if (kind === SWAP) return this.swap(variable);
    if (kind === SWAP_BLOCK) return this.swapBlock(variable);
    if (kind === FILL) return this.fill(variable);
    if (kind === KEMPE) return this.kempe(variable);
    return kind === SWAP_WINDOWS ? this.swapWindows(variable) : this.chain(variable);
  }

  /** The same, from a variable that has a part in breaking this rule. */
  mend(kind: number, rule: number): boolean {
    const culprit = this.repairs.culprit(rule);
    return culprit >= 0 && (kind === CHANGE ? this.cure(culprit) : this.make(kind, culprit));
  }

  change(variable: number): boolean {
    return this.evaluator.set(variable, this.otherValue(variable));
  }

  /** What the last move came to. */
  record(kind: number, work: number, reward: number): void {
    this.drawn?.record(kind, work, reward);
    this.drawn = undefined;
  }

  /** With another of one of its groups. */
  private swap(variable: number): boolean {
    const partner = this.partnerIn(this.groupFor(SWAP, variable), variable);
    return partner >= 0 && this.exchange(variable, partner);
  }

  /** Two rows trade a stretch that has this variable. */
  private swapBlock(variable: number): boolean {
    const { grid, cellOf, random } = this;
    const group = this.groupFor(SWAP_BLOCK, variable);
    const partner = this.partnerIn(group, variable);
    const stride = this.strideIn(this.groupAcross(group, variable), variable);
    if (partner < 0 || !this.exchange(variable, partner)) return false;
    const length = 2 + random.index(LONGEST_BLOCK - 1);
    const before = random.index(length);
    for (let step = -before; step < length - before; step++) {
      const [one, other] = [cellOf[variable] + step * stride, cellOf[partner] + step * stride];
      if (step === 0 || Math.min(one, other) < 0 || Math.max(one, other) >= grid.length) continue;
      if (grid[one] >= 0 && grid[other] >= 0) this.exchange(grid[one], grid[other]);
    }
    return true;
  }

  /** The variable and the next in its row take one value. */
  private fill(variable: number): boolean {
    const { evaluator, grid } = this;
    const value = this.otherValue(variable);
    const row = this.groups[variable].length > 1 ? this.groupFor(FILL, variable) : undefined;
    const stride = this.strideIn(row, variable);
    const cell = this.cellOf[variable] + (this.random.index(2) ? stride : -stride);
    return (
      cell >= 0 &&
      cell < grid.length &&
      grid[cell] >= 0 &&
      evaluator.set(grid[cell], value) &&
      evaluator.set(variable, value)
    );
  }

  /** Within a group, all that are in two runs of values trade places: a double lesson and two singles, say. */
  private swapWindows(variable: number): boolean {
    const { evaluator, random } = this;
    const group = this.groupFor(SWAP_WINDOWS, variable)?.members;
    if (!group || group.length > MOST_SCANNED) return false;
    const width = 1 + random.index(WIDEST_WINDOW);
    const shift = this.otherValue(variable) - evaluator.get(variable);
    const first = evaluator.get(variable) - random.index(width);
    if (Math.abs(shift) < width) return false;
    evaluator.work += group.length;
    for (const member of group) {
      const value = evaluator.get(member);
      const offset = value - first;
      const by =
        offset >= 0 && offset < width
          ? shift
          : offset >= shift && offset < shift + width
            ? -shift
            : 0;
      if (by !== 0 && !evaluator.set(member, value + by)) return false;
    }
    return true;
  }

  /** A Kempe chain: two values trade places, through every group where one member would be displaced. */
  private kempe(variable: number): boolean {
    const { evaluator } = this;
    const both = evaluator.get(variable) + this.otherValue(variable);
    const links = [variable];
    for (const link of links) {
      if (this.groups[link].length > 2 * MOST_RIVALS || links.length > LONGEST_KEMPE) return false;
      for (const { members } of this.groups[link]) {
        const displaced = this.soleHolder(members, both - evaluator.get(link));
        if (displaced >= 0 && !links.includes(displaced)) links.push(displaced);
      }
    }
    return (
      links.length > 2 && links.every((link) => evaluator.set(link, both - evaluator.get(link)))
    );
  }

  /** The one member that has this value, or -1. */
  private soleHolder(members: Int32Array, value: number): number {
    const { evaluator } = this;
    if (members.length > MOST_SCANNED) return -1;
    evaluator.work += members.length >> 2;
    let holder = -1;
    for (const member of members) {
      if (evaluator.get(member) !== value) continue;
      if (holder >= 0) return -1;
      holder = member;
    }
    return holder;
  }

  /** A change, and then repairs of what it breaks. */
  private chain(variable: number): boolean {
    const { evaluator, repairs } = this;
    this.change(variable);
    for (let links = 1 + this.random.index(LONGEST_CHAIN - 1); links > 0; links--) {
      evaluator.settle();
      const rule = repairs.worsenedRule();
      if (rule < 0) break;
      const culprit = repairs.culprit(rule);
      if (culprit < 0 || culprit === variable) return false;
      this.cure(culprit);
    }
    return true;
  }

  private cure(culprit: number): boolean {
    const { cure } = this.repairs;
    return Number.isNaN(cure) ? this.change(culprit) : this.evaluator.set(culprit, cure);
  }

  private otherValue(variable: number): number {
    const { random } = this;
    const { domain } = this.variables[variable];
    const { size } = domain;
    const place = domain.placeOf(this.evaluator.get(variable));
    if (size <= MOST_UNORDERED || random.index(2) === 0) {
      const other = Math.floor(random.fraction() * (size - 1));
      return domain.at(other < place ? other : other + 1);
    }
    const distance = Math.floor(size ** random.fraction());
    const isUp = place === 0 || (place < size - 1 && random.index(2) === 0);
    return domain.at(isUp ? Math.min(size - 1, place + distance) : Math.max(0, place - distance));
  }

  /** Drawn by how well this kind of move has done in each: a swap within a day keeps its cover, say. */
  private groupFor(kind: number, variable: number): Group | undefined {
    const groups = this.groups[variable];
    const { length } = groups;
    if (length < 2) return length > 0 ? groups[0] : undefined;
    const first = length > MOST_RIVALS ? this.random.index(length) : 0;
    const end = first + Math.min(length, MOST_RIVALS);
    let ticket = 0;
    for (let at = first; at < end; at++) ticket += groups[at % length].rateOf(kind);
    ticket *= this.random.fraction();
    let at = first;
    while (at < end - 1 && (ticket -= groups[at % length].rateOf(kind)) > 0) at++;
    return (this.drawn = groups[at % length]);
  }

  /** One of the variable's groups other than this one. */
  private groupAcross(group: Group | undefined, variable: number): Group | undefined {
    const groups = this.groups[variable];
    if (groups.length < 2) return undefined;
    const index = this.random.index(groups.length);
    return groups[groups[index] === group ? (index + 1) % groups.length : index];
  }

  /** One with another value, or -1. */
  private partnerIn(group: Group | undefined, variable: number): number {
    if (!group) return -1;
    const { evaluator } = this;
    const { members } = group;
    const value = evaluator.get(variable);
    let at = this.random.index(members.length);
    for (let left = Math.min(members.length, MOST_SCANNED); left > 0; left--) {
      if (evaluator.get(members[at]) !== value) return members[at];
      evaluator.work++;
      at = at + 1 < members.length ? at + 1 : 0;
    }
    return -1;
  }

  /** How many cells apart the variable is from its neighbour in the group. */
  private strideIn(group: Group | undefined, variable: number): number {
    if (!group) return 1;
    const { members } = group;
    const at = Math.max(1, lastAtMost(members, variable));
    return this.cellOf[members[at]] - this.cellOf[members[at - 1]];
  }

  private exchange(one: number, other: number): boolean {
    const { evaluator } = this;
    const [first, second] = [evaluator.get(one), evaluator.get(other)];
    return (
      this.variables[one].domain.placeOf(second) >= 0 &&
      evaluator.set(other, first) &&
      evaluator.set(one, second)
    );
  }
}
