predicate backtrail_optional_cumulative(array [int] of var int: s, array [int] of var int: d,
                                        array [int] of var int: r, array [int] of var bool: present,
                                        var int: b);

% `deopt` is an error on a task that is known to be absent.
function var int: backtrail_start(var opt int: t) = if ub(occurs(t)) > 0 then deopt(t) else 0 endif;

predicate fzn_cumulative_opt(array [int] of var opt int: s, array [int] of var int: d,
                             array [int] of var int: r, var int: b) =
  backtrail_optional_cumulative([backtrail_start(t) | t in s], d, r, [occurs(t) | t in s], b);
