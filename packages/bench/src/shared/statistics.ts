export interface Estimate {
  value: number;
  /** Half the width of the 95% confidence interval, as a share of the value. Unknown for one sample. */
  margin: number | undefined;
}

const STUDENT_95 = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23];

function student(freedom: number): number {
  return STUDENT_95[freedom - 1] ?? 1.96 + 2.6 / freedom;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

/**
 * The geometric mean of the middle 60% of positive samples, with Tukey and McLaughlin's interval.
 * Trimming keeps one pause of a busy machine from moving the figure.
 */
export function estimate(samples: readonly number[]): Estimate {
  const logs = samples.map((sample) => Math.log(Math.max(sample, 1e-9))).sort((a, b) => a - b);
  const cut = Math.floor(logs.length / 5);
  const kept = logs.slice(cut, logs.length - cut);
  const value = Math.exp(mean(kept));
  if (kept.length < 2) return { value, margin: undefined };
  const clamped = logs.map((log) => Math.min(Math.max(log, kept[0]), kept[kept.length - 1]));
  const centre = mean(clamped);
  const squares = clamped.reduce((sum, log) => sum + (log - centre) ** 2, 0);
  const error = Math.sqrt(squares / (kept.length * (kept.length - 1)));
  return { value, margin: student(kept.length - 1) * error };
}
