import { FALSE, type Literal, not, TRUE } from "../core/literal.ts";
import type { Scope } from "./scope.ts";
import { Rule } from "./term.ts";

/** A rule this deep gets its literal at once, so that no chain of rules overflows the stack. */
const MOST_DEPTH = 64;

export function literalRule(scope: Scope, literal: Literal): Rule {
  const rule = new Rule(scope, KNOWN);
  rule.literal = literal;
  return rule;
}

/** For a rule that is never posted, since it has a literal or negates another. */
const KNOWN = { post(): void {} };

export function negation(rule: Rule): Rule {
  rule.scope.use(rule);
  if (rule.negated) return rule.negated;
  const opposite = new Rule(rule.scope, KNOWN);
  opposite.negated = rule;
  opposite.depth = rule.depth;
  return opposite;
}

function knownLiteral(rule: Rule): Literal | undefined {
  if (!rule.negated) return (rule.literal ??= rule.meaning.direct?.());
  const literal = knownLiteral(rule.negated);
  return literal && not(literal);
}

/** A literal that is true just where the rule holds, so that it adds nothing to a count. */
export function literalOf(rule: Rule): Literal {
  rule.scope.use(rule);
  return knownLiteral(rule) ?? define(rule, rule.scope.network.boolean());
}

/** Makes a literal the rule's own, which has none yet. */
function define(rule: Rule, literal: Literal): Literal {
  if (rule.negated) return not(define(rule.negated, not(literal)));
  const { network } = rule.scope;
  if (!network.isFalse(literal)) rule.meaning.post(true, literal);
  if (!network.isTrue(literal)) rule.meaning.post(false, not(literal));
  rule.depth = 0;
  return (rule.literal = literal);
}

/** Wherever the guard is true, the rule holds, or else does not. */
export function enforce(rule: Rule, holds: boolean, guard: Literal): void {
  const { network } = rule.scope;
  if (rule.negated) return enforce(rule.negated, !holds, guard);
  if (network.isFalse(guard)) return;
  const literal = knownLiteral(rule);
  if (literal) return network.clause([not(guard), holds ? literal : not(literal)]);
  rule.meaning.post(holds, guard);
  if (network.isTrue(guard)) rule.literal = holds ? TRUE : FALSE;
}

export function disjunction(scope: Scope, options: readonly Rule[]): Rule {
  const { network } = scope;
  const rule = new Rule(scope, {
    post(holds, guard) {
      if (!holds) return options.forEach((option) => enforce(option, false, guard));
      const all = flattened(options);
      const open = all.filter((option) => !knownLiteral(option));
      const known = all.flatMap((option) => knownLiteral(option) ?? []);
      const others = [not(guard), ...known].filter((literal) => !network.isFalse(literal));
      // "If this, then that" needs no literal for the second part.
      if (open.length === 1 && others.length <= 1) enforce(open[0], true, not(others[0] ?? FALSE));
      else network.clause([not(guard), ...all.map(literalOf)]);
    },
  });
  rule.options = options;
  return nested(rule, options);
}

function flattened(options: readonly Rule[]): Rule[] {
  const all = new Set(options);
  const isOpened = (option: Rule): boolean => option.options !== undefined && !option.literal;
  for (const option of all)
    if (isOpened(option)) for (const inner of option.options!) all.add(inner);
  return [...all].filter((option) => !isOpened(option));
}

export function conjunction(scope: Scope, rules: readonly Rule[]): Rule {
  return negation(disjunction(scope, rules.map(negation)));
}

export function equivalence(one: Rule, other: Rule): Rule {
  const { network } = one.scope;
  const rule = new Rule(one.scope, {
    post(holds, guard) {
      const [first, second] = knownLiteral(other) ? [other, one] : [one, other];
      const wanted = holds ? literalOf(first) : not(literalOf(first));
      if (network.isTrue(guard) && !knownLiteral(second)) return void define(second, wanted);
      network.clause([not(guard), not(wanted), literalOf(second)]);
      network.clause([not(guard), wanted, not(literalOf(second))]);
    },
  });
  return nested(rule, [one, other]);
}

function nested(rule: Rule, parts: readonly Rule[]): Rule {
  for (const part of parts) rule.scope.use(part);
  rule.depth = 1 + parts.reduce((most, { depth }) => Math.max(most, depth), 0);
  if (rule.depth > MOST_DEPTH) literalOf(rule);
  return rule;
}
