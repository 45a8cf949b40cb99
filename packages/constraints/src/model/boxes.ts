import { noOverlap2D } from "../encode/boxes.ts";
import { listOf } from "./checks.ts";
import { commonUnit } from "./decimals.ts";
import type { Scope } from "./scope.ts";
import { type Amount, nodeIn, type Rule, ruleOf, ruleOver, termOf } from "./term.ts";

/** It covers from `x` until just before `x + width`, and from `y` until just before `y + height`. */
export interface Box {
  x: Amount;
  y: Amount;
  width: Amount;
  height: Amount;
  /** It takes part only where this holds. Default: always. */
  when?: Rule;
}

/** @internal */
export function boxesApart(place: string, scope: Scope, given: Iterable<Box>): Rule {
  const boxes = listOf(place, given, (_, box) => box as Box).map((box, index) => {
    const at = `${place}, box ${index}, its`;
    const field = (name: keyof Box) => termOf(`${at} ${name}`, scope, box?.[name]);
    return {
      starts: [field("x"), field("y")],
      sizes: [field("width"), field("height")],
      when: box.when === undefined ? undefined : ruleOf(`${at} "when"`, scope, box.when),
    };
  });
  const terms = boxes.flatMap(({ starts, sizes }) => [...starts, ...sizes]);
  const unit = commonUnit(terms);
  return ruleOver(place, scope, terms, () =>
    noOverlap2D(
      scope.encoding,
      boxes.map(({ starts, sizes, when }) => ({
        starts: starts.map((term) => nodeIn(unit, term)),
        sizes: sizes.map((term) => nodeIn(unit, term)),
        when: when?.node,
      })),
    ),
  );
}
