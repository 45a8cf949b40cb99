predicate backtrail_circuit(array [int] of var int: x, int: first);

predicate fzn_circuit(array [int] of var int: x) =
  if length(x) = 0 then true
  else forall (i in index_set(x)) (x[i] != i) /\ backtrail_circuit(x, min(index_set(x)))
  endif;
