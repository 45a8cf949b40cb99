include "fzn_disjunctive_opt.mzn";

% Here a task that takes no time may not fall inside another either.
predicate fzn_disjunctive_strict_opt(array [int] of var opt int: s, array [int] of var int: d) =
  fzn_disjunctive_opt(s, d) /\
  forall (i, j in index_set(d) where i < j /\ (lb(d[i]) <= 0 \/ lb(d[j]) <= 0)) (
    absent(s[i]) \/ absent(s[j]) \/
    backtrail_start(s[i]) + d[i] <= backtrail_start(s[j]) \/
    backtrail_start(s[j]) + d[j] <= backtrail_start(s[i])
  );
