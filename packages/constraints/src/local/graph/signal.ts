/**
 * `Σ weight × source + constant`, with no source twice. A source is a node, from 0 up, or else an
 * indicator, `~index`, which is 1 while one variable has one value. So whatever depends on a single
 * variable needs no node, and costs a move nothing unless the move changes it.
 */
export interface Signal {
  readonly sources: readonly number[];
  readonly weights: readonly number[];
  readonly constant: number;
}

export function fixed(constant: number): Signal {
  return { sources: NONE, weights: NONE, constant };
}

const NONE: readonly number[] = [];
const ONE: readonly number[] = [1];

export function signalOf(source: number): Signal {
  return { sources: [source], weights: ONE, constant: 0 };
}

/** `Σ weight × signal + constant`. */
export function combined(
  signals: readonly Signal[],
  factors: readonly number[],
  constant = 0,
): Signal {
  if (signals.length === 1 && factors[0] !== 0) {
    const [{ sources, weights, constant: own }] = signals;
    const scaled = factors[0] === 1 ? weights : weights.map((weight) => factors[0] * weight);
    return { sources, weights: scaled, constant: constant + factors[0] * own };
  }
  const terms = new Map<number, number>();
  signals.forEach((signal, index) => {
    const factor = factors[index];
    constant += factor * signal.constant;
    signal.sources.forEach((source, at) => {
      const weight = (terms.get(source) ?? 0) + factor * signal.weights[at];
      if (weight === 0) terms.delete(source);
      else terms.set(source, weight);
    });
  });
  return { sources: [...terms.keys()], weights: [...terms.values()], constant };
}

export function total(signals: readonly Signal[]): Signal {
  return combined(
    signals,
    signals.map(() => 1),
  );
}

/** 1 for 0, and 0 for 1. */
export function flipped({ sources, weights, constant }: Signal): Signal {
  return { sources, weights: weights.map((weight) => -weight), constant: 1 - constant };
}
