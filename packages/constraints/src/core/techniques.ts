/** What `learn` may use. Only tests and benchmarks turn one off, to see what it is worth. */
export const techniques = {
  below: true,
  cores: true,
  filtering: true,
  clauses: true,
  glue: true,
  probing: true,
  differences: true,
  permutations: true,
  sharing: true,
  yielding: true,
  workloads: true,
  relaxation: true,
  /** These are parts of the relaxation. */
  cliques: true,
  lifting: true,
  implications: true,
  products: true,
  flows: true,
  cuts: true,
  gradient: true,
  reducedCosts: true,
  guide: true,
  resuming: true,
  rounding: true,
  /** Without it, the relaxation takes part in every dive. */
  backoff: true,
};
