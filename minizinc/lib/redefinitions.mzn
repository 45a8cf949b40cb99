% Sets of integers become arrays of booleans.
include "nosets.mzn";
