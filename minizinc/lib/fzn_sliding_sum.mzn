% Short windows get a sum each, since with running totals a change to one value moves all that follow.
predicate fzn_sliding_sum(int: low, int: up, int: seq, array [int] of var int: vs) =
  let {
    array [int] of var int: values = array1d(vs);
    int: count = length(values);
  } in
  if seq <= 32 then
    forall (last in seq..count) (
      let { array [int] of var int: window = [values[at] | at in last - seq + 1..last] } in
      low <= sum(window) /\ sum(window) <= up
    )
  else
    let { array [0..count] of var int: totals } in
    totals[0] = 0 /\
    forall (at in 1..count) (totals[at] = totals[at - 1] + values[at]) /\
    forall (last in seq..count) (totals[last] - totals[last - seq] in low..up)
  endif;
