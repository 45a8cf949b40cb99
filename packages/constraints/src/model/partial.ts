// Terms that are not always defined: a lookup out of range, or a division by 0.
import type { Condition } from "../encode/expression.ts";
import { conjunction, requireRule } from "../encode/logic.ts";
import type { Call, Scope } from "./scope.ts";

/** That some partial terms are defined. */
export interface Need {
  readonly parts: readonly Need[];
  /** Every solution meets it, so its terms may narrow their arguments outright, which prunes more. */
  isDemanded: boolean;
  /** Known once its step is taken. Undefined if it always holds. */
  condition: Condition | undefined;
  /** The call whose own index or divisor can leave it undefined. Known once its step is taken. */
  doubtful?: Call;
}

type Needs = readonly (Need | undefined)[];

export function allOf(scope: Scope, needs: Needs): Need | undefined {
  if (!needs.some(Boolean)) return undefined;
  const parts = needs.filter((need) => need !== undefined);
  return parts.length === 1 ? parts[0] : partial(scope, parts, () => undefined).need;
}

/**
 * For a term that needs what `doubt` gives, besides the needs of its parts. In the term's own step,
 * `guard` is that condition, or undefined if the term is to require it.
 */
export function partial(
  scope: Scope,
  needs: Needs,
  doubt: () => Condition | undefined,
  call?: Call,
): { need: Need | undefined; guard(): Condition | undefined } {
  const { steps, encoding } = scope;
  const parts = needs.filter((need) => need !== undefined);
  const need: Need = { parts, isDemanded: false, condition: undefined };
  let guard: Condition | undefined;
  steps.add(() => {
    guard ??= doubt();
    if (guard) need.doubtful = call;
    if (need.isDemanded) guard = undefined;
    if (guard && steps.mayWait) return false;
    const all = [guard, ...parts.map(({ condition }) => condition)].filter(
      (each) => each !== undefined,
    );
    need.condition = all.length > 1 ? conjunction(encoding, all) : all[0];
    return undefined;
  });
  return { need: need.condition || steps.waiting > 0 ? need : undefined, guard: () => guard };
}

/** Every solution is to meet this need. `user` names what has the term, if that is no rule. */
export function demand({ steps, users }: Scope, need: Need | undefined, user?: string): void {
  if (!need) return;
  if (user && !users.has(need)) users.set(need, user);
  for (const open = [need]; open.length > 0;) {
    const next = open.pop()!;
    if (!next.isDemanded) for (const part of next.parts) open.push(part);
    next.isDemanded = true;
  }
  steps.add(() => need.condition && requireRule(need.condition));
  steps.advance();
}
