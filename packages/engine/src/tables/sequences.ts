import type { Meter } from "../support/meter.ts";

const FIRST_SLOTS = 64;

/** Numbers each distinct sequence of 32-bit words, from 0 up. */
export class Sequences {
  size = 0;
  /** Each sequence as its length, its number, and its words. Nothing starts at 0. */
  private store = new Int32Array(0);
  private end = 1;
  /** Pairs of a hash and where its sequence starts, found by linear probing. */
  private slots = new Int32Array(0);
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  numberOf(words: Int32Array, from: number, to: number): number {
    if (this.size * 4 >= this.slots.length) this.rehash();
    const { slots, store } = this;
    let hash = 0x2545f491;
    for (let at = from; at < to; at++) {
      hash = Math.imul(hash ^ words[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const start = slots[slot + 1];
      if (slots[slot] !== hash || store[start] !== to - from) continue;
      let at = from;
      while (at < to && store[start + 2 + at - from] === words[at]) at++;
      if (at === to) return store[start + 1];
    }
    slots[slot + 1] = this.append(words, from, to);
    slots[slot] = hash;
    return this.size++;
  }

  private append(words: Int32Array, from: number, to: number): number {
    const start = this.end;
    const end = start + 2 + to - from;
    if (end >= 2 ** 31) this.meter.exhaust();
    if (end > this.store.length) {
      this.store = this.meter.allocate(Int32Array, Math.max(256, Math.ceil(end * 1.5)), this.store);
    }
    const { store } = this;
    store[start] = to - from;
    store[start + 1] = this.size;
    for (let at = from; at < to; at++) store[start + 2 + at - from] = words[at];
    this.end = end;
    return start;
  }

  private rehash(): void {
    const { slots: old, meter } = this;
    const slots = (this.slots = meter.allocate(Int32Array, Math.max(FIRST_SLOTS, old.length * 2)));
    meter.used -= old.byteLength;
    const mask = slots.length - 2;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let slot = old[at] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[at];
      slots[slot + 1] = old[at + 1];
    }
  }
}
