predicate backtrail_no_overlap_2d(array [int] of var int: x, array [int] of var int: y,
                                  array [int] of var int: width, array [int] of var int: height);

% Boxes by rows and axes by columns. Unless it is strict, a box with a size of 0 may lie anywhere.
% Backtrail's rule takes the flat boxes for which it means the same, and the other pairs are spelt out.
predicate backtrail_boxes(array [int, int] of var int: start, array [int, int] of var int: size,
                          bool: strict) =
  let {
    set of int: boxes = index_set_1of2(start);
    set of int: axes = index_set_2of2(start);
    set of int: own = {i | i in boxes where card(axes) = 2 /\ forall (k in axes) (lb(size[i, k]) >= strict)};
  } in
  if card(own) > 1 then
    backtrail_no_overlap_2d([start[i, min(axes)] | i in own], [start[i, max(axes)] | i in own],
                            [size[i, min(axes)] | i in own], [size[i, max(axes)] | i in own])
  endif /\
  forall (i in boxes diff own, j in boxes where j in own \/ i < j) (
    exists (k in axes) (
      start[i, k] + size[i, k] <= start[j, k] \/ start[j, k] + size[j, k] <= start[i, k] \/
      (not strict /\ (size[i, k] = 0 \/ size[j, k] = 0))
    )
  );

function array [int, int] of var int: backtrail_pairs(array [int] of var int: x, array [int] of var int: y) =
  array2d(1..length(x), 1..2, [if k = 1 then x[i] else y[i] endif | i in index_set(x), k in 1..2]);
