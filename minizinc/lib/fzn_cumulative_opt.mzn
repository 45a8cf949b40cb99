predicate backtrail_optional_cumulative(array [int] of var int: s, array [int] of var int: d,
                                        array [int] of var int: r, array [int] of var bool: present,
                                        var int: b);

predicate fzn_cumulative_opt(array [int] of var opt int: s, array [int] of var int: d,
                             array [int] of var int: r, var int: b) =
  backtrail_optional_cumulative([deopt(t) | t in s], d, r, [occurs(t) | t in s], b);
