/**
 * Variable `v` is seen through two views: `2v` is its value and `2v + 1` is its negation. An upper
 * bound is thus the lower bound of the opposite view, `view ^ 1`, and all that can be known has one
 * form: `view ≥ bound`. A boolean is a variable from 0 to 1.
 */
export interface Literal {
  readonly view: number;
  readonly bound: number;
}

/** A view plus a constant. */
export interface Operand {
  readonly view: number;
  readonly offset: number;
}

/** No variable goes beyond this on either side, so that a bound and its negation fit in 32 bits. */
export const MOST_VALUE = 2 ** 31 - 2;

/** Variable 0 is the constant 0. */
export const TRUE: Literal = { view: 0, bound: 0 };
export const FALSE: Literal = { view: 1, bound: 1 };

export function not({ view, bound }: Literal): Literal {
  return { view: view ^ 1, bound: 1 - bound };
}

export function constant(value: number): Operand {
  return { view: 0, offset: value };
}

export function negated({ view, offset }: Operand): Operand {
  return { view: view ^ 1, offset: 0 - offset };
}

export function shifted({ view, offset }: Operand, by: number): Operand {
  return { view, offset: offset + by };
}

export function atLeast({ view, offset }: Operand, value: number): Literal {
  return { view, bound: value - offset };
}

export function atMost({ view, offset }: Operand, value: number): Literal {
  return { view: view ^ 1, bound: offset - value };
}

/** The views to watch so as to hear of either bound. */
export function bothBounds(operands: readonly { view: number }[]): number[] {
  return operands.flatMap(({ view }) => [view, view ^ 1]);
}

/** What is known of every variable at one moment. */
export abstract class Bounds {
  /** By view. */
  abstract readonly lower: ArrayLike<number>;

  min({ view, offset }: Operand): number {
    return this.lower[view] + offset;
  }

  max({ view, offset }: Operand): number {
    return offset - this.lower[view ^ 1];
  }

  isFixed({ view }: Operand): boolean {
    return this.lower[view] + this.lower[view ^ 1] === 0;
  }

  isTrue({ view, bound }: Literal): boolean {
    return this.lower[view] >= bound;
  }

  isFalse({ view, bound }: Literal): boolean {
    return this.lower[view ^ 1] + bound > 0;
  }
}

/** The two literals that give a view this value. */
export function fixing(view: number, value: number): Literal[] {
  return [
    { view, bound: value },
    { view: view ^ 1, bound: -value | 0 },
  ];
}
